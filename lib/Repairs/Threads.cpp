// nvcc compiles one architecture after another, unless it is told otherwise.
#include "Options/Targets.h"
#include "Repairs/OwnSteps.h"
#include "Repairs/Repair.h"

namespace nvplus {

unsigned deviceChainsOf(const Invocation &invocation) {
  constexpr unsigned fewestInAll = 4;
  const Words targets = targetsOf(invocation).compiled;
  if (has(targets, "all") || has(targets, "all-major"))
    return fewestInAll;
  return std::max(1U, static_cast<unsigned>(targets.size()));
}

static optional<Effect> compileInParallel(const Plan &plan) {
  const Invocation &invocation = plan.invocation;
  // A compiler cache would take another number of threads for another command.
  if (plan.steps.gainsAnything() || !plan.compilerCache.empty() || invocation.cudaSources().empty() ||
      invocation.onlyPreprocesses() || invocation.readsStandardInput() ||
      invocation.hasAny({Opt::Threads, Opt::Jobserver, Opt::Verbose, Opt::Dryrun, Opt::Run}))
    return {};
  const unsigned jobs = deviceChainsOf(invocation);
  const unsigned spare = jobs > 1 ? plan.request.claimCores(jobs - 1) : 0;
  if (!spare)
    return {};
  return Effect{.reason = fmt::format("there are several architectures to compile for, and {} free cores", spare + 1),
                .added = {"--threads", std::to_string(spare + 1)}};
}

static optional<Change> regainStatus(const Attempts &attempts, Trials & /*trials*/) {
  const Attempt &failed = attempts.back();
  const auto hasOtherStatus = [](const Message &error) {
    return error.tool != Tool::Ptxas && error.tool != Tool::Nvlink;
  };
  if (failed.plan.hasMade(threadsRepair) && failed.exit.status == statusWithThreads && failed.hasError(hasOtherStatus))
    return Change{.keepsToOneCore = true};
  return {};
}

const Repair threadsRepair = {.name = "threads", .forNvcc = compileInParallel, .answer = regainStatus};

} // namespace nvplus
