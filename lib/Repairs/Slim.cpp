// nvcc's front ends read all of a host library, once for each target and once for the host, and use little of it.
#include "Options/Targets.h"
#include "Repairs/LargeInput.h"
#include "Repairs/OwnSteps.h"
#include "Repairs/Repair.h"

namespace nvplus {

/// They would not give all their warnings about a library.
static bool warningsOfFrontEndAreErrors(const Invocation &invocation) {
  const string given = join(invocation.values(Opt::CudafeOptions)) + join(invocation.values(Opt::CiccOptions));
  return invocation.hasAny({Opt::Werror, Opt::DiagError}) || containsAny(given, {"diag_error", "promote_warnings"});
}

/// LTO code is no text that a stand-in can be found in, and debug information describes what no code uses.
static bool canCheckDeviceCode(const Invocation &invocation) {
  const bool makesLtoCode = invocation.hasAny({Opt::DlinkTimeOpt, Opt::Lto, Opt::GenOptLto}) ||
                            contains(join(targetsOf(invocation).named), "lto_");
  return !makesLtoCode && !invocation.has(Opt::DeviceDebug);
}

static optional<Effect> slimInputs(const Plan &plan) {
  constexpr size_t smallestLibrary = size_t{512} << 10;
  const optional<HostCompiler> &host = plan.toolchain.host;
  if (!host || host->family != HostCompiler::Gcc || warningsOfFrontEndAreErrors(plan.invocation) ||
      !canCheckDeviceCode(plan.invocation) || !mayRunOwnSteps(plan) || !hasLargeInput(plan))
    return {};
  return Effect{.reason = "nvcc's front ends need only a part of the host libraries",
                .steps = {.cores = coresGivenBy(plan.invocation),
                          .slim = SlimSettings{plan.request.takesAllAsLarge ? 0 : smallestLibrary}}};
}

const Repair slimRepair = {.name = "slim", .forNvcc = slimInputs};

} // namespace nvplus
