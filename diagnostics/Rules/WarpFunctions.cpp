// Calls of the functions that exchange values within a warp.
#include "Rules/Families.h"

namespace nvplus {

static bool looksLikeMask(string_view argument) {
  const string text = toLower(argument);
  return containsAny(text, {"mask", "full", "lanes", "active", "ballot", "0x", "0b", "~"}) || text.starts_with('-');
}

void warpCallWithoutMask(Case &c) {
  const auto overloaded = c.match({R"(no instance of overloaded function "{}")"});
  if (!overloaded && !c.match({"too few arguments in function call"}))
    return;
  // A mask is unsigned, so with such a first argument another one may be the one that is missing.
  if (containsAny(c.message.fullText(), {" types are: (unsigned", " types are: (const unsigned", " types are: (uint",
                                         " types are: (const uint"}))
    return;
  const string line = c.line();
  for (const string &name : overloaded ? *overloaded : namesIn(line)) {
    const bool isShuffle = isOneOf(name, {"__shfl_sync", "__shfl_up_sync", "__shfl_down_sync", "__shfl_xor_sync"});
    const bool isVote = isOneOf(name, {"__ballot_sync", "__any_sync", "__all_sync"});
    const vector<Span> arguments = argumentsOfCall(line, name);
    if (!(overloaded ? isShuffle && arguments.size() == 2 : isVote && arguments.size() == 1))
      continue;
    const auto [start, end] = arguments[0];
    if (start == end || looksLikeMask(string_view(line).substr(start, end - start)))
      continue;
    c.report("NV0112", fmt::format("`{}` needs a mask of lanes as its first argument", name));
    pointAt(c.diagnostic, name);
    vector<Replacement> mask;
    if (!c.diagnostic.sourceLine.empty())
      mask.push_back({placeIn(c.diagnostic.location, line, start), 0, "0xffffffff, "});
    c.fix(fmt::format("call `{}(0xffffffff, ...)`; this mask is right only if the whole warp gets here", name), mask,
          Confidence::Possible);
    c.group = name;
    return;
  }
}

} // namespace nvplus
