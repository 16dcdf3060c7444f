#include "Pipeline/LiveContext.h"

#include "Engine/BuildResources.h"
#include "Repairs/HostCheck.h"
#include "Setup/BuildCommand.h"
#include "Toolchain/CmakeFolder.h"
#include "Toolchain/HeaderSearch.h"
#include "Toolchain/HostSearch.h"
#include "Toolchain/InstalledHeaders.h"
#include "Toolchain/VisualStudio.h"

namespace nvplus {

LiveContext::LiveContext(Engine &engine, ToolkitQuestion question)
    : engine_(engine), question_(std::move(question)), cache_(*engine.plan().cache) {
  kind = plan().request.directCompiler.empty() ? Nvcc : HostLauncher;
  invocation = plan().request.invocation;
  buildSystem = buildSystemUnder(variable(buildToolVariable), buildSystemShownBy(join(invocation.commandLine())));
  isUnderRun = !sharedBuildFolder().empty();
  if (onWindows)
    wayToMsvcToolset = [this](Context &) {
      return wayToToolset(plan().toolchain.toolkit, findMsvcToolsets(), !plan().toolchain.namedHost.empty());
    };
}

void LiveContext::takeResult(const Attempt &attempt, bool mayVerify) {
  // We cannot yet keep a trial from writing the files that flags of cl.exe name.
  if (onWindows || !attempt.hasFailedByItself() || invocation.readsStandardInput())
    return;
  mayTry_ = mayVerify;
  for (const Message &error : HostCheck(attempt, engine_.trials()).errorsInValidCode)
    linesOfValidCode.push_back(error.location);
}

void LiveContext::seekCures() { seeksCures = mayTry_ = true; }

bool LiveContext::madeRepair(const Repair &repair) {
  // What was asked for is not to be advised, even where it has had nothing to do.
  return plan().hasMade(repair) || (repair.isOnRequest && has(plan().request.repairs, &repair));
}

optional<Version> LiveContext::cudaVersion() {
  const Toolchain *known = toolchain();
  return known ? known->toolkit.version : optional<Version>();
}

const Toolchain *LiveContext::toolchain() {
  if (kind == Nvcc)
    return &plan().toolchain;
  // A host compiler's messages are mostly not about CUDA, so the toolkit is looked for only now.
  if (!launcherToolchain_) {
    question_.launched = realNvcc(nvccConfiguredByCmake());
    const optional<FoundNvcc> nvcc = chooseToolkit(question_, cache_).nvcc;
    if (const optional<Toolkit> toolkit = nvcc ? probeToolkit(nvcc->path, cache_) : std::nullopt)
      launcherToolchain_ = Toolchain{.toolkit = *toolkit, .headerFolder = toolkit->includeFolder};
  }
  return launcherToolchain_ ? &*launcherToolchain_ : nullptr;
}

vector<Toolkit> LiveContext::installedToolkits() {
  vector<Toolkit> others;
  for (const InstalledToolkit &found : findToolkits(cache_))
    if (found.toolkit.version != cudaVersion())
      others.push_back(found.toolkit);
  return others;
}

optional<HostCompiler> LiveContext::supportedHostCompiler() {
  return kind == Nvcc ? findSupportedHostCompiler(plan().toolchain.limits, plan().toolchain.processor(), cache_)
                      : std::nullopt;
}

Driver LiveContext::driver() {
  return DriverQuery(cache_, DriverQuery::MayBeCached).answer(std::chrono::milliseconds(500));
}

bool LiveContext::toolkitHas(const string &header) {
  return toolchain() && !findToolkitHeader(toolchain()->toolkit, header).empty();
}

optional<Version> LiveContext::headerVersion() {
  return toolchain() ? versionOfHeaders(toolchain()->headerFolder) : std::nullopt;
}

optional<TemporaryFolder> LiveContext::nvccTemporaryFolder() {
  const string path = temporaryFolder();
  return TemporaryFolder{path, isFolder(path), isFolder(path) && isNearlyFull(path)};
}

optional<Availability> LiveContext::lookUpInstalled(const string &name) {
  if (const optional<Plan> probe = engine_.trials().planForProbe())
    return lookUpInstalledName(probe->toolchain, probe->invocation, name, cache_);
  const optional<NameHistory> history = findName(name);
  return history ? history->in(plan().toolchain.toolkit.version) : std::nullopt;
}

optional<string> LiveContext::standardHeaderOf(const string &name) {
  if (!mayTry_)
    return {};
  const optional<HostCompiler> host =
      kind == Nvcc ? plan().toolchain.host : probeHostCompiler(plan().program, {}, cache_);
  const string dialect = plan().invocation.value(Opt::Std);
  return host ? findStandardHeader(*host, contains(dialect, "++") ? dialect : "", name, cache_) : std::nullopt;
}

Words LiveContext::foldersWithHeader(const string &header) {
  return mayTry_ ? findFoldersWithHeader(header, invocation.inputs()) : Words();
}

optional<string> LiveContext::libraryDefining(const string &symbol) {
  if (!mayTry_ || seeksCures)
    return {};
  if (!librarySearch_)
    librarySearch_.emplace(invocation.values(Opt::LibraryPath));
  return librarySearch_->libraryDefining(symbol);
}

vector<HostCompiler> LiveContext::otherHostCompilers() {
  if (!plan().toolchain.host)
    return {};
  const Toolchain &used = plan().toolchain;
  vector<HostCompiler> others = findHostCompilers(cache_);
  std::erase_if(others, [&](const HostCompiler &each) {
    return !used.limits.allow(each) || each.processor != used.processor() || each.name() == used.host->name();
  });
  return others;
}

string LiveContext::readSource(const string &file) {
  constexpr size_t largestSource = size_t{8} << 20;
  return readFile(file, largestSource).value_or("");
}

size_t LiveContext::freeCores(size_t wanted) {
  const Request &request = plan().request;
  return wanted < 2 ? 1 : 1 + request.claimCores(static_cast<unsigned>(wanted - 1));
}

void LiveContext::tryTogether(const vector<Trial> &trials) {
  if (mayTry_ && !seeksCures && trials.size() > 1)
    engine_.trials().tryTogether(trials);
}

const TrialRun *LiveContext::tryOut(const Trial &trial) {
  Trial placed = trial;
  if (!trial.change.edits.empty())
    placed.userFiles = userFiles();
  return mayTry_ && !seeksCures ? engine_.trials().tryOut(placed) : nullptr;
}

string_view LiveContext::textWrittenBy(const string &source, optional<Architecture> target, const Words &phase) {
  const Trial trial{.source = source, .onlyTarget = target, .phase = phase, .purpose = Purpose::LookUp};
  const TrialRun *run = mayTry() && !source.empty() ? tryOut(trial) : nullptr;
  return run ? run->written : string_view();
}

string_view LiveContext::preprocessed(const string &source) {
  const vector<Architecture> all = mayTry() ? targets() : vector<Architecture>();
  return all.empty() ? "" : textWrittenBy(source, all.front(), {"-E"});
}

string_view LiveContext::ptxWithLines(const string &source, optional<Architecture> target) {
  return textWrittenBy(source, target, {"-ptx", "-lineinfo"});
}

} // namespace nvplus
