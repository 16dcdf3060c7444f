// `__ballot` and its kin, where the toolkit still declares them and ptxas refuses them.
#include "Advice/Cures.h"
#include "Advice/Edits.h"

namespace nvplus {

void warpInstructionWithoutSync(Case &c) {
  const auto *fault = c.fact<InstructionWithoutSync>();
  if (!fault || !c.isError())
    return;
  const vector<Architecture> targets = c.context.targets();
  const optional<Architecture> newest = targets.empty() ? std::nullopt : optional(targets.back());
  c.report("NV0105", fmt::format("{} without `_sync` does not exist for sm_70 and newer",
                                 fault->instruction == "vote" ? "`__ballot`, `__any` or `__all`" : "a shuffle"));
  c.moveToInstruction(fault->instruction, newest);
  suggestSyncForm(c, {"__ballot", "__any", "__all", "__shfl", "__shfl_up", "__shfl_down", "__shfl_xor"},
                  fault->instruction == "vote" ? "__ballot" : "__shfl");
  offerOldTarget(c);
}

} // namespace nvplus
