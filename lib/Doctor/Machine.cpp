#include "Doctor/Machine.h"

#include "Platform/Conventions.h"
#include "Toolchain/HostSearch.h"

namespace nvplus {

Machine surveyMachine(const optional<FoundNvcc> &nvcc, const Request &request, Cache &cache) {
  DriverQuery query(cache, DriverQuery::Fresh);
  Machine machine{.toolkits = findToolkits(cache),
                  .compilers = findHostCompilers(cache),
                  .distribution = Distribution::detect(),
                  .request = request};
  if (const optional<Toolkit> toolkit = nvcc ? probeToolkit(nvcc->path, cache) : std::nullopt) {
    machine.chosen = {*toolkit, nvcc->origin};
    std::erase_if(machine.toolkits,
                  [&](const InstalledToolkit &each) { return isSameFile(each.toolkit.root, toolkit->root); });
    machine.toolkits.insert(machine.toolkits.begin(), *machine.chosen);
  }
  if (onWindows)
    machine.toolsets = findMsvcToolsets();
  machine.torch = readPythonEnvironment(defaultInterpreter()).torch;
  machine.driver = query.answer(std::chrono::seconds(5));
  return machine;
}

Plan Machine::planFor(const Words &arguments, Cache &cache) const {
  Request compile = request;
  compile.invocation = Invocation(arguments, NvccVariables::fromEnvironment());
  compile.toolkit = chosen->toolkit;
  return makePlan(compile, cache);
}

using Check = Findings (*)(const Machine &, Cache &);

static Findings runChecks(std::initializer_list<Check> checks, const Machine &machine, Cache &cache) {
  Findings findings;
  for (const Check check : checks) {
    try {
      append(findings, check(machine, cache));
    } catch (const std::exception &error) {
      findings.push_back({"check-failed", Finding::Warning, fmt::format("a check broke off: {}", error.what())});
    }
  }
  return findings;
}

Findings checkMachine(const Machine &machine, Cache &cache) {
  return runChecks({checkToolkit, checkMixedToolkits, checkDriver, checkWsl, checkStubLibrary,
                    checkCompatibilityPackage, checkToolkitAgainstDriver, checkToolkitAgainstGpus, checkTorch},
                   machine, cache);
}

Findings checkByCompiling(const Machine &machine, Cache &cache) {
  return runChecks({compileAndLaunch}, machine, cache);
}

} // namespace nvplus
