// nvcc compiles one architecture after another, unless it is told otherwise.
#include "Options/Targets.h"
#include "Repairs/Repair.h"

namespace nvplus {

Proposal compileInParallel(const Situation &situation) {
  const Invocation &invocation = situation.invocation;
  if (!situation.wishes.claimCores || invocation.cudaSources().empty() || invocation.onlyPreprocesses() ||
      invocation.readsStandardInput() ||
      invocation.hasAny({Opt::Threads, Opt::Jobserver, Opt::Verbose, Opt::Dryrun, Opt::Run}))
    return {};
  const Words targets = targetsOf(invocation).compiled;
  constexpr size_t fewestInAll = 4;
  const size_t jobs = has(targets, "all") || has(targets, "all-major") ? fewestInAll : targets.size();
  const unsigned spare = jobs > 1 ? situation.wishes.claimCores(static_cast<unsigned>(jobs - 1)) : 0;
  if (!spare)
    return {};
  return Edit{.reason = fmt::format("there are several architectures to compile for, and {} free cores", spare + 1),
              .added = {"--threads", std::to_string(spare + 1)}};
}

} // namespace nvplus
