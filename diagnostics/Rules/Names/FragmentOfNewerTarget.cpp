// A wmma fragment of a type that the target's tensor cores lack.
#include "Advice/Targets.h"
#include "Advice/Toolkits.h"
#include "Knowledge/Curated.h"

namespace nvplus {

/// The message names the type, with its templates filled in, only in newer toolkits.
static string fragmentOf(Case &c, const IncompleteType &incomplete) {
  const string text = incomplete.type.empty() ? spellingOf(c.line()) : incomplete.type;
  return string(before(after(after(text, "fragment"), "<"), ">"));
}

void fragmentOfNewerTarget(Case &c) {
  const auto *incomplete = c.fact<IncompleteType>();
  const Words parts = incomplete ? split(fragmentOf(c, *incomplete), ',') : Words();
  constexpr size_t placeOfElement = 4;
  if (parts.size() <= placeOfElement)
    return;
  const string element(afterLast(trim(parts[placeOfElement]), "::"));
  const string shape = fmt::format("{}x{}x{}", trim(parts[1]), trim(parts[2]), trim(parts[3]));
  const bool isAccumulator = contains(parts[0], "accumulator");
  const optional<unsigned> lowest = lowestTargetOfFragment(isAccumulator, shape, element);
  const bool hasLayout = parts.size() > placeOfElement + 1 && trim(parts.back()) != "void";
  if (!lowest || hasLayout == isAccumulator)
    return;
  const vector<Architecture> failing = targetsBelow(c.context, *lowest);
  const Change change = changeOfTarget(lowestSupported(c.context, *lowest), failing);
  const bool isTargetKnown = !c.context.targets().empty();
  if ((isTargetKnown && failing.empty()) || c.test(change) == Verdict::Persists)
    return;
  const string cause = fmt::format("a {} fragment of `{}` needs sm_{} or newer", shape, element, *lowest);
  if (isTargetKnown)
    c.report("NV0101", cause + butTheTargetIs(failing));
  else
    c.guess("NV0101", cause, "`-arch` or `-gencode` in nvcc's command shows the target, which the log does not");
  noteTarget(c, failing);
  suggestTarget(c, change, failing);
}

} // namespace nvplus
