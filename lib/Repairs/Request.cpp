#include "Repairs/Request.h"

#include "Repairs/Repair.h"

namespace nvplus {

Change asPlainCxx(const Invocation &invocation) {
  const auto isForCuda = [](const Argument &each) {
    return each.is(Opt::X) || each.is(Opt::RelocatableDeviceCode) || each.hasTrait(Option::Phase | Option::Target);
  };
  return {{"-x", "c++", "-include", "cuda_runtime.h"}, invocation.wordsOf(isForCuda)};
}

optional<Request> withChange(Request request, const Change &change, Cache &cache) {
  if (!change.nvcc.empty()) {
    const optional<Toolkit> toolkit = probeToolkit(change.nvcc, cache);
    if (!toolkit)
      return {};
    request.toolkit = *toolkit;
  }
  const Invocation &given = request.invocation;
  const Invocation kept =
      given.edited(given.dropping([&](const Argument &each) { return has(change.dropped, each.words); }));
  request.invocation = kept.followedBy(change.added);

  if (!change.hostCompiler.empty()) {
    request.hostCompiler = change.hostCompiler;
    request.repairs = withRepair(request.repairs, hostCompilerRepair);
  }
  if (change.switchedOn)
    request.repairs = withRepair(request.repairs, *change.switchedOn);
  if (change.calledFor)
    request.calledFor.push_back(change.calledFor);
  request.lessons = change.lessons.value_or(request.lessons);
  request.cures = change.cures.value_or(request.cures);
  request.keepsToOneCore |= change.keepsToOneCore;
  request.leavesStepsToNvcc |= change.leavesStepsToNvcc;
  return request;
}

} // namespace nvplus
