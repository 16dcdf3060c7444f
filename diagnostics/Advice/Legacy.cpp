#include "Advice/Legacy.h"

namespace nvplus {

static void suggestSwitch(Case &c, const Change &change, const string &cost) {
  if (c.context.madeRepair(legacyRepair) || c.context.isOnWindows())
    return;
  Suggestion suggestion{.text = "or, to change no file, build with `nvcc-plus run --plus-legacy`",
                        .rest = cost.empty() ? "" : "; " + cost,
                        .flags = {"--plus-legacy"}};
  suggestion.change = change;
  c.suggest(suggestion);
}

void suggestLegacy(Case &c, const string &cost) { suggestSwitch(c, {.switchedOn = &legacyRepair}, cost); }

void suggestTextureReferences(Case &c) {
  suggestSwitch(c, {.switchedOn = &legacyRepair, .calledFor = &legacyRepair}, "");
}

vector<Replacement> forOldAndNewToolkits(Case &c, const vector<Replacement> &edits, string_view macro) {
  const Location &place = c.place();
  const string line = c.context.lineAt(place);
  const Tokens tokens = c.line();
  const auto isElsewhere = [&](const Replacement &edit) { return !edit.start.isSameLine(place); };
  if (edits.empty() || line.empty() || tokens.empty() || tokens.front().isInDirective ||
      containsAny(line, {"/*", "*/"}) || line.ends_with('\\') || std::any_of(edits.begin(), edits.end(), isElsewhere))
    return {};
  vector<Replacement> inLine = edits;
  for (Replacement &edit : inLine)
    edit.start.line = 1;
  const Replacement opening{
      {place.file, place.line, 1}, 0, fmt::format("#if {} >= 13000\n{}\n#else\n", macro, withEdits(line, inLine))};
  if (place.line < c.context.linesOf(place.file).size())
    return {opening, {{place.file, place.line + 1, 1}, 0, "#endif\n"}};
  return {opening, {{place.file, place.line, static_cast<unsigned>(countCodePoints(line)) + 1}, 0, "\n#endif"}};
}

} // namespace nvplus
