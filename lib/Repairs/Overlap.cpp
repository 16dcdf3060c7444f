// nvcc runs the host's steps and each target's one after another, though none needs the other's result.
#include "Repairs/OwnSteps.h"
#include "Repairs/Repair.h"

namespace nvplus {

static optional<Effect> overlapSteps(const Plan &plan) {
  if (plan.invocation.has(Opt::Threads) || !mayRunOwnSteps(plan))
    return {};
  const unsigned spare = plan.request.claimCores(deviceChainsOf(plan.invocation));
  if (!spare)
    return {};
  return Effect{.reason = fmt::format("nvcc's steps can run side by side, on {} free cores", spare + 1),
                .steps = {.cores = spare + 1}};
}

const Repair overlapRepair = {.name = "overlap", .forNvcc = overlapSteps};

} // namespace nvplus
