#include "Repairs/OwnSteps.h"

#include "Platform/System.h"

namespace nvplus {

static bool isPlainCompile(const Invocation &invocation) {
  for (const Argument &argument : invocation.arguments()) {
    const bool isOtherPhase =
        argument.hasTrait(Option::Phase) && !argument.is(Opt::Compile) && !argument.is(Opt::DeviceC);
    if (isOtherPhase || argument.isUnknownOption())
      return false;
  }
  const Words sources = invocation.cudaSources();
  const bool links = !invocation.hasAny({Opt::Compile, Opt::DeviceC});
  if (links && (!invocation.linksProgram() || invocation.has(Opt::Run) || invocation.writesDependencyFile()))
    return false;
  // nvcc has its own words for these.
  const bool hasOddThreads = invocation.has(Opt::Threads) && !toNumber(invocation.value(Opt::Threads));
  const bool lacksFolder = invocation.has(Opt::OutputDirectory) && !isFolder(invocation.value(Opt::OutputDirectory));
  const bool asksForBothLists = invocation.has(Opt::GenerateDependenciesWithCompile) &&
                                invocation.has(Opt::GenerateNonsystemDependenciesWithCompile);
  if (hasOddThreads || lacksFolder || asksForBothLists)
    return false;
  for (const string &input : invocation.inputs())
    if (!has(sources, input) && !(links && endsWithAny(input, {".o", ".a", ".so"})))
      return false;
  return sources.size() == 1 && !invocation.readsStandardInput() &&
         !invocation.hasAny({Opt::Jobserver, Opt::Verbose, Opt::Dryrun, Opt::Keep, Opt::SaveTemps, Opt::ObjdirAsTempdir,
                             Opt::CleanTargets, Opt::Time, Opt::FdeviceTimeTrace});
}

/// A script or a cache in nvcc's place may do more than it lists. A release after those that we know is judged by the
/// shape of its list.
static bool isKnownNvcc(const Toolkit &toolkit) {
  constexpr size_t largestScript = 1 << 16;
  return toolkit.version >= releases().front().version &&
         isSameFile(toolkit.nvcc, joinPath(toolkit.root, "bin/nvcc")) &&
         !readFile(toolkit.nvcc, largestScript).value_or("").starts_with("#!");
}

bool hasKnownSteps(const Plan &plan) { return isPlainCompile(plan.invocation) && isKnownNvcc(plan.toolchain.toolkit); }

bool mayRunOwnSteps(const Plan &plan) {
  const Request &request = plan.request;
  return request.resources && !request.leavesStepsToNvcc && plan.compilerCache.empty() && hasKnownSteps(plan);
}

unsigned coresGivenBy(const Invocation &invocation) {
  const unsigned given = toNumber(invocation.value(Opt::Threads)).value_or(1);
  return given ? given : usableCores();
}

} // namespace nvplus
