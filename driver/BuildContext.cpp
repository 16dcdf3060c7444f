#include "driver/BuildContext.h"

#include "Toolchain/CmakeFolder.h"
#include "Toolchain/HostSearch.h"
#include "Toolchain/InstalledHeaders.h"

namespace nvplus {

BuildContext::BuildContext(Kind kind, Invocation invocation, const Call &call, Cache &cache)
    : call_(call), cache_(cache) {
  this->kind = kind;
  this->invocation = std::move(invocation);
  buildSystem = buildSystemShownBy(join(this->invocation.commandLine()));
}

void BuildContext::usePlan(const Plan &plan, const Wishes &wishes) {
  plan_ = &plan;
  wishes_ = &wishes;
}

void BuildContext::allowReruns() { mayRerun_ = plan_ && call_.settings.verify && !invocation.readsStandardInput(); }

optional<Version> BuildContext::cudaVersion() {
  const Toolchain *known = toolchain();
  return known ? known->toolkit.version : optional<Version>();
}

const Toolchain *BuildContext::toolchain() {
  if (plan_)
    return &plan_->toolchain;
  // A host compiler's messages are mostly not about CUDA, so the toolkit is looked for only now.
  if (!launcherToolchain_) {
    const string configured = call_.settings.nvcc.empty() ? realNvcc(nvccConfiguredByCmake()) : "";
    const string nvcc = configured.empty() ? selectNvcc(call_).nvcc.value_or(FoundNvcc()).path : configured;
    if (const optional<Toolkit> toolkit = nvcc.empty() ? std::nullopt : probeToolkit(nvcc, cache_))
      launcherToolchain_ = Toolchain{.toolkit = *toolkit, .headerFolder = toolkit->includeFolder};
  }
  return launcherToolchain_ ? &*launcherToolchain_ : nullptr;
}

string BuildContext::repairStatus(string_view repair) {
  if (!plan_)
    return "";
  if (isDisabled(*wishes_, repair))
    return fmt::format("the repair for this, `{}`, is switched off by --plus-disable", repair);
  return plan_->applied(repair) ? fmt::format("the repair `{}` was made, and does not cover this", repair) : "";
}

Words BuildContext::remarks() const {
  Words remarks;
  const bool hasChosenHost =
      plan_ && (wishes_->hostCompiler.empty() ? wishes_->pinnedHostCompiler.empty() : wishes_->hostCompiler == "auto");
  for (const Step &step : plan_ ? plan_->steps : vector<Step>())
    if (step.repair == "host-compiler" ? hasChosenHost && step.edit.obstacle.empty() : !step.edit.obstacle.empty())
      remarks.push_back(step.edit.obstacle.empty() ? step.edit.reason
                                                   : fmt::format("{}, and the repair `{}` cannot be made: {}",
                                                                 step.edit.reason, step.repair, step.edit.obstacle));
  return remarks;
}

bool BuildContext::switchedHostCompiler() { return plan_ && plan_->applied("host-compiler") && plan_->toolchain.host; }

vector<Toolkit> BuildContext::installedToolkits() {
  vector<Toolkit> others;
  for (const InstalledToolkit &found : findToolkits(cache_))
    if (found.toolkit.version != cudaVersion())
      others.push_back(found.toolkit);
  return others;
}

optional<HostCompiler> BuildContext::supportedHostCompiler() {
  return plan_ ? findSupportedHostCompiler(plan_->toolchain.limits, plan_->toolchain.processor(), cache_)
               : std::nullopt;
}

vector<Gpu> BuildContext::gpus() {
  return DriverQuery(cache_, DriverQuery::MayBeCached).answer(std::chrono::milliseconds(500)).gpus;
}

bool BuildContext::toolkitHas(const string &header) {
  return toolchain() && !findToolkitHeader(toolchain()->toolkit, header).empty();
}

optional<Version> BuildContext::headerVersion() {
  return toolchain() ? versionOfHeaders(toolchain()->headerFolder) : std::nullopt;
}

optional<TemporaryFolder> BuildContext::nvccTemporaryFolder() {
  constexpr size_t littleSpace = 1 << 20;
  const string path = temporaryFolder();
  return TemporaryFolder{path, isFolder(path), isFolder(path) && freeBytes(path) < littleSpace};
}

optional<Availability> BuildContext::lookUpInstalled(const string &name) {
  if (!lookUpsLeft_) {
    const optional<NameHistory> history = findName(name);
    return history ? history->in(plan_->toolchain.toolkit.version) : std::nullopt;
  }
  --lookUpsLeft_;
  return lookUpInstalledName(plan_->toolchain, plan_->invocation, name, cache_);
}

const TrialRun *BuildContext::rerun(const Trial &trial) {
  if (!mayRerun_)
    return nullptr;
  if (!rerunner_)
    rerunner_.emplace(invocation, plan_->toolchain.toolkit, *wishes_, cache_);
  return rerunner_->run(trial, targets());
}

} // namespace nvplus
