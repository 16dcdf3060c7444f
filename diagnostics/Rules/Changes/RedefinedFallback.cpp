// The user's stand-in for a function that the toolkit has.
#include "Advice/Cures.h"
#include "Advice/Toolkits.h"

namespace nvplus {

void redefinedFallback(Case &c) {
  const auto *redefinition = c.fact<Redefinition>();
  if (!redefinition || redefinition->parameterTypes.empty())
    return;
  const string &function = redefinition->function;
  optional<NameHistory> history = findName(fmt::format("{}({})", function, bareType(redefinition->parameterTypes[0])));
  if (!history && function.starts_with("__"))
    history = findName(function);
  if (!history)
    return;
  const vector<UserDeclaration> own = findFunction(c.context, function);
  if (std::count_if(own.begin(), own.end(), [](const UserDeclaration &each) { return !each.body.empty(); }) > 1)
    return;

  // The bound has to be the same for every toolkit that this may be.
  vector<unsigned> bounds;
  for (const NameHistory::Era &era : history->erasPossibleFor(c.context.cudaVersion()))
    if (era.state)
      addOnce(bounds, era.state->lowest);
  if (bounds.empty())
    return;
  const unsigned lowest = bounds.size() == 1 ? bounds[0] : 0;
  reportForVersion(c, "NV0107",
                   fmt::format("{} defines `{}({})` itself{}", toolkitName(c.context), function,
                               join(redefinition->parameterTypes, ", "),
                               lowest ? fmt::format(" for sm_{} and newer", lowest) : ""));
  c.pointAt(function);
  if (function == "atomicAdd" && contains(redefinition->parameterTypes[0], "double"))
    offerOldTarget(c);
  if (lowest)
    c.advise(fmt::format("remove this fallback, or put it between `#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < {}` "
                         "and `#endif`; the host pass sees the toolkit's one too",
                         lowest * 10));
  else
    c.advise("remove this fallback, or keep it for the toolkits and targets that lack the function, with a test of "
             "`CUDART_VERSION` and `__CUDA_ARCH__`");
}

} // namespace nvplus
