// A name that depends on a template parameter is taken for a value, unless `template` or `typename` says otherwise.
#include "Advice/Edits.h"
#include "Source/Expressions.h"

namespace nvplus {

/// The index of the member in `object.member<...>(`; npos if the line has none without the keyword.
static size_t memberTemplateIn(Case &c) {
  const Tokens line = c.line();
  const Token *marked = c.markedToken();
  for (size_t at = 1; at + 1 < line.size(); ++at) {
    const bool isMember = isOneOf(line[at - 1].text, {".", "->", "::"}) && line[at].kind == Lexeme::Name;
    const size_t close = isMember && line[at + 1].text == "<" ? closerOf(line, at + 1) : npos;
    if (close == npos || textAt(line, close + 1) != "(" || isOneOf(textAt(line, at - 2), {"std", "thrust", "cub"}))
      continue;
    if (!marked || (marked >= &line[at] && marked <= &line[std::min(close + 2, line.size() - 1)]))
      return at;
  }
  return npos;
}

/// The index at which a qualified name starts that stands where a type does; npos if the line has none.
static size_t dependentTypeIn(Case &c) {
  const Tokens line = c.line();
  for (size_t at = 1; at + 1 < line.size(); ++at) {
    if (line[at - 1].text != "::" || line[at].kind != Lexeme::Name || isOneOf(line[at + 1].text, {"::", "(", "<"}))
      continue;
    const size_t start = startOfQualifiedName(line, at);
    const bool isInNamespace = isOneOf(line[start].text, {"std", "thrust", "cub", "cuda"}) && start + 2 == at;
    const bool declares =
        line[at + 1].kind == Lexeme::Name && isOneOf(textAt(line, start - 1), {"", "{", ";", "typedef", "const"});
    if (start < at && !isInNamespace && textAt(line, start - 1) != "typename" &&
        (declares || c.fact<MissingTypename>()))
      return start;
  }
  return npos;
}

/// Whether a template's header comes before the line, as far as the file can be read.
static bool mayBeInTemplate(Case &c) {
  const Tokens code = c.context.sourceFile(c.place().file).code();
  const size_t first = findTokens(code, {"template"});
  return code.empty() || (first != npos && code[first].line <= c.place().line);
}

void missingDisambiguator(Case &c) {
  if ((!c.fact<SyntaxError>() && !c.fact<MissingTypename>()) || !c.isError() || !mayBeInTemplate(c))
    return;
  const Tokens line = c.line();
  const size_t member = c.fact<SyntaxError>() ? memberTemplateIn(c) : npos,
               at = member == npos ? dependentTypeIn(c) : member;
  if (at == npos)
    return;
  const string keyword = member == npos ? "typename" : "template";
  const Change change{.edits = {insertBefore(line[at], c.place().file, keyword + " ")}};
  // A name that was never declared gives the same syntax errors.
  const bool isLikely = c.fact<MissingTypename>() || (member != npos && c.isFirstError());
  if (!mayCure(c, change.edits) || (!isLikely && c.test(change) != Verdict::Cleared))
    return;
  const string cause =
      member == npos ? "this name depends on a template parameter, so it is not taken for a type"
                     : fmt::format("`{}` depends on a template parameter, so the `<` after it is read as less-than",
                                   line[at].text);
  reportIfCured(c, change, "NV0117", cause, "make the edit");
  c.suggest({.text = fmt::format("write `{}` before `{}`", keyword, line[at].text), .change = change});
}

} // namespace nvplus
