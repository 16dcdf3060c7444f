#include "Repairs/Repair.h"

#include "Platform/Conventions.h"

namespace nvplus {

bool Attempt::hasError(const std::function<bool(const Message &)> &fits) const {
  const auto isFitting = [&](const Message &each) { return each.isError() && !each.isSummary && fits(each); };
  return hasFailedByItself() && std::ranges::any_of(held, isFitting);
}

// `run` makes this one, before there is a call to plan.
const Repair reachRepair = {.name = "reach"};

const Repairs &allRepairs() {
  static const Repairs repairs = {&reachRepair,        &optionFilesRepair, &finishRepair,     &hostFlagsRepair,
                                  &hostCompilerRepair, &legacyRepair,      &nativeRepair,     &defaultDialectRepair,
                                  &stdFunctionRepair,  &glibcMathRepair,   &floatTypesRepair, &mallocAttributeRepair,
                                  &vectorMathRepair,   &bridgeRepair,      &neonRepair,       &x86IntrinsicsRepair,
                                  &launchStubsRepair,  &hostHeadersRepair, &backportRepair,   &launcherRepair,
                                  &overlapRepair,      &slimRepair,        &reuseRepair,      &threadsRepair};
  return repairs;
}

Repairs repairsSwitchedOn(const Words &disabled, const Repairs &requested) {
  Repairs repairs = allRepairs();
  std::erase_if(repairs, [&](const Repair *repair) {
    const bool isWanted = has(requested, repair) || (!repair->isOnRequest && !has(disabled, "all"));
    return !isWanted || has(disabled, repair->name) || (onWindows && !repair->worksOnWindows);
  });
  return repairs;
}

Repairs withRepair(const Repairs &repairs, const Repair &added) {
  Repairs ordered = allRepairs();
  std::erase_if(ordered, [&](const Repair *repair) { return repair != &added && !has(repairs, repair); });
  return ordered;
}

} // namespace nvplus
