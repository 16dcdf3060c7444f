// nvcc compiles the host half of a source again when only its device code has changed.
#include "Repairs/LargeInput.h"
#include "Repairs/OwnSteps.h"
#include "Repairs/Repair.h"

namespace nvplus {

static optional<Effect> reuseHostHalf(const Plan &plan) {
  const optional<HostCompiler> &host = plan.toolchain.host;
  // Debug information states the size of the device code.
  if (!host || host->family != HostCompiler::Gcc || plan.invocation.has(Opt::Debug) || !mayRunOwnSteps(plan) ||
      !(plan.steps.slim || hasLargeInput(plan)))
    return {};
  string identity = host->describe();
  for (const string &file : host->evidence)
    identity += stampOf(file);
  return Effect{.reason = "the host half can be kept for the next compile that changes only device code",
                .steps = {.cores = coresGivenBy(plan.invocation), .reuse = ReuseSettings{plan.cache, identity}}};
}

const Repair reuseRepair = {.name = "reuse", .forNvcc = reuseHostHalf};

} // namespace nvplus
