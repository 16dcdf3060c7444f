#include "Doctor/Links.h"

#include "Process/System.h"

namespace nvplus {

bool linksForThisMachine(const Plan &plan) {
  const Invocation &invocation = plan.invocation;
  const bool isCmakesProbe = contains(invocation.value(Opt::OutputFile), "CompilerId");
  return invocation.linksProgram() && !invocation.hasAny({Opt::Shared, Opt::Dryrun}) && !invocation.inputs().empty() &&
         !has(invocation.hostFlags(), "-shared") && plan.toolchain.processor() == machineArchitecture() &&
         !isCmakesProbe;
}

bool linksForThisMachine(const string &hostCompiler, const Words &arguments, Cache &cache) {
  const auto makesNoProgram = [](const string &word) {
    return isOneOf(word, {"-c", "-S", "-E", "-M", "-MM", "-shared", "-r"});
  };
  const auto namesRuntime = [](const string &word) { return contains(word, "cudart"); };
  return std::none_of(arguments.begin(), arguments.end(), makesNoProgram) &&
         std::any_of(arguments.begin(), arguments.end(), namesRuntime) &&
         probeHostCompiler(hostCompiler, {}, cache).processor == machineArchitecture();
}

} // namespace nvplus
