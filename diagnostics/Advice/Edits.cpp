#include "Advice/Edits.h"

#include "Knowledge/StandardHeaders.h"

namespace nvplus {

vector<Replacement> wrap(const Case &c, Tokens tokens, const string &opening, const string &closing) {
  if (tokens.empty())
    return {};
  return {insertBefore(tokens.front(), c.place().file, opening), insertAfter(tokens.back(), c.place().file, closing)};
}

/// A macro such as `_GNU_SOURCE` works only before the first header.
static unsigned lineAfterSettings(const SourceFile &file, unsigned limit) {
  unsigned found = 1;
  int conditions = 0;
  bool hasSetting = false;
  for (unsigned number = 1; number < limit; ++number) {
    const Tokens line = file.line(number);
    const string_view directive = textAt(line, 0) == "#" ? textAt(line, 1) : "";
    conditions += directive.starts_with("if") - (directive == "endif");
    hasSetting |= directive == "define" && isSettingOfHeaders(textAt(line, 2), true);
    hasSetting |= directive == "include" && contains(spellingOf(line), "config.h");
    if (hasSetting && conditions == 0)
      found = number + 1;
    hasSetting &= conditions != 0;
  }
  return found;
}

Replacement includeAtTop(const Case &c, string_view header) {
  const unsigned line = lineAfterSettings(c.context.sourceFile(c.place().file), c.place().line);
  return {{c.place().file, line, 1}, 0, fmt::format("#include <{}>\n", header)};
}

vector<Replacement> renameHeader(const Case &c, string_view header, string_view successor) {
  const Location &place = c.reportedAt();
  const size_t at = c.context.isUserFile(place.file) ? c.context.lineAt(place).find(header) : npos;
  if (at == npos)
    return {};
  return {{{place.file, place.line, static_cast<unsigned>(at + 1)},
           static_cast<unsigned>(header.size()),
           string(successor)}};
}

bool mayCure(Case &c, const vector<Replacement> &edits) {
  const Verdict verdict = c.test({.edits = edits});
  return verdict == Verdict::Cleared || verdict == Verdict::Unknown;
}

void reportIfCured(Case &c, const Change &change, string_view code, const string &cause, const string &check) {
  if (c.test(change) == Verdict::Cleared)
    c.report(code, cause);
  else
    c.guess(code, cause, check);
}

void suggestSyncForm(Case &c, const Words &functions, string usual) {
  const vector<Architecture> targets = c.context.targets();
  Change change{.failingTarget = targets.empty() ? optional<Architecture>() : targets.back()};
  const Tokens line = c.line();
  string named = std::move(usual);
  for (size_t at = 0; at + 1 < line.size(); ++at)
    if (has(functions, line[at].text) && line[at + 1].text == "(") {
      named = line[at].text;
      change.edits.push_back(replace(line.subspan(at, 2), c.place().file, named + "_sync(0xffffffff, "));
    }
  c.suggest(
      {.text = fmt::format("call `{}_sync(0xffffffff, ...)`", named),
       .rest = "; the first argument is the mask of lanes, and this one is right only if the whole warp gets here",
       .change = change.edits.empty() ? optional<Change>() : change,
       .claim = Claim::Judgement});
}

} // namespace nvplus
