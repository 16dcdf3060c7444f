// A variable stands where a template wants a constant.
#include "Advice/Edits.h"

namespace nvplus {

/// The variable in a list of template arguments that the error is about; null if that is not clear.
static const Token *variableInTemplateArguments(Case &c) {
  const Tokens line = c.line();
  const Token *marked = c.fact<NotConstant>() ? c.markedToken() : nullptr;
  if (hasToken(line, "static_assert") || hasToken(line, "constexpr") || (!marked && hasToken(line, "[")))
    return nullptr;
  for (size_t open = 1; open < line.size(); ++open) {
    const size_t close = line[open].text == "<" && line[open - 1].kind == Lexeme::Name ? closerOf(line, open) : npos;
    if (close == npos)
      continue;
    if (marked > &line[open] && marked < &line[close] && marked->kind == Lexeme::Name)
      return marked;
    if (!marked && close == open + 2 && line[open + 1].kind == Lexeme::Name)
      return &line[open + 1];
  }
  return nullptr;
}

/// Makes `int name = 4;` in the same function a constant.
static vector<Replacement> editToConstant(Case &c, const string &name) {
  const Declaration *function = c.context.sourceFile(c.place().file).functionAround(c.place().line);
  const Tokens body = function ? function->body : Tokens();
  const size_t at = findTokens(body, {name, "="});
  if (at == npos || at < 2 || textAt(body, at + 3) != ";" || body[at + 2].kind != Lexeme::Number ||
      body[at - 1].kind != Lexeme::Name || !isOneOf(body[at - 2].text, {"{", ";", "}"}))
    return {};
  return {insertBefore(body[at - 1], c.place().file, "constexpr ")};
}

void runTimeTemplateArgument(Case &c) {
  const bool followsFromIt = c.fact<NoTemplateInstance>() && !c.factsOfLine<NotConstant>().empty();
  const Token *variable = c.fact<NotConstant>() || followsFromIt ? variableInTemplateArguments(c) : nullptr;
  if (!variable)
    return;
  const string &name = variable->text;
  c.report("NV0118", fmt::format("a template argument has to be known at compile time, and `{}` is not", name));
  c.pointAt(name);
  if (const vector<Replacement> edits = editToConstant(c, name); !edits.empty())
    c.suggestEdits(fmt::format("declare `{}` `constexpr`", name), edits, Claim::Cures);
  c.advise(fmt::format("or choose among fixed values with a `switch ({})`, which has one call for each", name));
  c.advise("or pass it as an ordinary argument");
}

} // namespace nvplus
