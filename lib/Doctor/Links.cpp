#include "Doctor/Links.h"

#include "Knowledge/BuildSystems.h"
#include "Platform/System.h"

namespace nvplus {

static bool hostCompilerLinks(const string &hostCompiler, const Words &arguments, Cache &cache) {
  const auto makesNoProgram = [](const string &word) {
    return isOneOf(word, {"-c", "-S", "-E", "-M", "-MM", "-shared", "-r"});
  };
  const auto namesRuntime = [](const string &word) { return contains(word, "cudart"); };
  return std::none_of(arguments.begin(), arguments.end(), makesNoProgram) &&
         std::any_of(arguments.begin(), arguments.end(), namesRuntime) && !isTestOfBuildTool(absolutePath(".") + "/") &&
         probeHostCompiler(hostCompiler, {}, cache).processor == machineArchitecture();
}

bool linksForThisMachine(const Plan &plan) {
  const Invocation &invocation = plan.invocation;
  if (!plan.request.directCompiler.empty())
    return hostCompilerLinks(plan.program, invocation.commandLine(), *plan.cache);
  return invocation.linksProgram() && !invocation.hasAny({Opt::Shared, Opt::Dryrun}) && !invocation.inputs().empty() &&
         !has(invocation.hostFlags(), "-shared") && plan.toolchain.processor() == machineArchitecture() &&
         !isTestOfBuildTool(absolutePath(invocation.linkedProgram()));
}

bool compilesForCmakeOnThisMachine(const Plan &plan) {
  const Invocation &invocation = plan.invocation;
  const string object = invocation.value(Opt::OutputFile);
  return plan.request.directCompiler.empty() && contains(object, "CMakeFiles/") &&
         invocation.hasAny({Opt::Compile, Opt::DeviceC}) && !invocation.has(Opt::Dryrun) &&
         !invocation.cudaSources().empty() && plan.toolchain.processor() == machineArchitecture() &&
         !isTestOfBuildTool(absolutePath(object));
}

} // namespace nvplus
