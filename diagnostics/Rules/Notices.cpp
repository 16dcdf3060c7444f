#include "Rules/Notices.h"

#include "Knowledge/BuildSystems.h"
#include "Platform/System.h"
#include "Toolchain/CmakeFolder.h"

namespace nvplus {

Diagnostic noToolkit(const ToolkitChoice &choice) {
  if (!choice.fault.empty())
    return {.severity = Severity::Error, .code = "NV0713", .message = choice.fault, .helps = {{choice.cure}}};
  const Distribution distribution = Distribution::detect();
  vector<Help> helps = {{distribution.installToolkit()}, {"or name one with `--plus-nvcc=PATH`"}};
  if (distribution.suitsPrivateToolkit()) {
    helps[0].text.insert(0, "or ");
    helps.insert(helps.begin(), {"`nvcc-plus install` gets a private toolkit, without root"});
  }
  return {.severity = Severity::Error,
          .code = "NV0713",
          .message = "there is no nvcc to run",
          .notes = {{{}, "looked in " + placesSearched()}},
          .helps = helps};
}

Diagnostic warningOf(const Notice &notice) {
  return {.severity = Severity::Warning, .code = notice.code, .message = notice.text, .helps = {{notice.help}}};
}

Diagnostic noGpuCanRun(const string &program, const Finding &finding) {
  return {.severity = Severity::Warning,
          .code = "NV0802",
          .message = fmt::format("{} {}", program, finding.summary),
          .notes = {{{}, "its launches will fail, and silently unless it checks `cudaGetLastError`"}},
          .helps = {{finding.cure}, {"if it is for another machine, `NVCC_PLUS_GPU_CHECK=off` stops this warning"}}};
}

static optional<Diagnostic> pinDrift(const Toolkit &toolkit, Version pinned) {
  if (toolkit.version == pinned)
    return {};
  return warningOf(
      {"NV0715", fmt::format("the pin was made for CUDA {}, but its nvcc is now {}", pinned.text(), toolkit.describe()),
       "make the pin again with `nvcc-plus pin DIR`, and rebuild everything"});
}

optional<Diagnostic> toolkitDrift(const Plan &plan, const optional<Pin> &pin, const string &compiler) {
  const Toolkit &toolkit = plan.toolchain.toolkit;
  if (pin)
    return pinDrift(toolkit, pin->cuda);
  const BuildSystem *system = buildSystemShownBy(plan.invocation.value(Opt::OutputFile));
  if (!system || system->name != "CMake" || !isSameFile(compiler, ownProgram()))
    return {};
  const vector<Version> configured = versionsConfiguredByCmake(compiler);
  if (configured.empty() || has(configured, toolkit.version))
    return {};
  return Diagnostic{
      .severity = Severity::Warning,
      .code = "NV0715",
      .message = fmt::format("this build folder was configured with CUDA {}, but nvcc is now {}",
                             configured.back().text(), toolkit.describe()),
      .notes = {{{}, "CMake does not notice, so it links objects and libraries of both toolkits"}},
      .helps = {{"go back to that toolkit, or configure a fresh build folder; the compiler in a folder from "
                 "`nvcc-plus pin DIR` never changes"}}};
}

} // namespace nvplus
