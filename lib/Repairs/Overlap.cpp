// nvcc runs the host's steps and each target's one after another, though none needs the other's result.
#include "Repairs/Repair.h"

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
  if (links && (!invocation.linksProgram() || invocation.hasAny({Opt::Run, Opt::GenerateDependenciesWithCompile})))
    return false;
  for (const string &input : invocation.inputs())
    if (!has(sources, input) && !(links && endsWithAny(input, {".o", ".a", ".so"})))
      return false;
  return sources.size() == 1 && !invocation.readsStandardInput() &&
         !invocation.hasAny({Opt::Threads, Opt::Jobserver, Opt::Verbose, Opt::Dryrun, Opt::Keep, Opt::SaveTemps,
                             Opt::ObjdirAsTempdir, Opt::CleanTargets, Opt::Time, Opt::FdeviceTimeTrace,
                             Opt::OutputDirectory, Opt::GenerateNonsystemDependenciesWithCompile});
}

/// A script or a cache in nvcc's place may do more than it lists.
static bool isKnownNvcc(const Toolkit &toolkit) {
  constexpr size_t largestScript = 1 << 16;
  return isWithinTable(toolkit.version) && isSameFile(toolkit.nvcc, joinPath(toolkit.root, "bin/nvcc")) &&
         !readFile(toolkit.nvcc, largestScript).value_or("").starts_with("#!");
}

static optional<Effect> overlapSteps(const Plan &plan) {
  const Invocation &invocation = plan.invocation;
  if (!plan.request.resources || !isPlainCompile(invocation) || !isKnownNvcc(plan.toolchain.toolkit))
    return {};
  const unsigned spare = plan.request.claimCores(deviceChainsOf(invocation));
  if (!spare)
    return {};
  return Effect{.reason = fmt::format("nvcc's steps can run side by side, on {} free cores", spare + 1),
                .cores = spare + 1};
}

/// nvcc then runs one step at a time, and the cores go back to the build.
static optional<Change> leaveToNvcc(const Attempts &attempts, Trials & /*trials*/) {
  return attempts.back().isAbandoned ? optional(Change{.keepsToOneCore = true}) : std::nullopt;
}

const Repair overlapRepair = {.name = "overlap", .forNvcc = overlapSteps, .answer = leaveToNvcc};

} // namespace nvplus
