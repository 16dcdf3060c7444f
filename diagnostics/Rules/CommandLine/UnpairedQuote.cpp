// An argument with a double quote that has no partner.
#include "Advice/Case.h"

namespace nvplus {

static bool hasUnpairedQuote(const Argument &argument) {
  return std::ranges::count(replaceAll(join(argument.words), "\\\"", ""), '"') % 2 == 1;
}

void unpairedQuote(Case &c) {
  if (!c.fact<StrayQuote>())
    return;
  const vector<Words> suspects = c.context.invocation.wordsOf(hasUnpairedQuote);
  const string argument = suspects.empty() ? "an argument" : fmt::format("the argument `{}`", join(suspects[0]));
  c.report("NV0709", argument + " has a double quote without its partner");
  c.advise("take it out, or add the other one; a quoted value that has a space is often split in two by a build file");
}

} // namespace nvplus
