#include "Source/Expressions.h"

namespace nvplus {

size_t openerOf(Tokens tokens, size_t close) {
  for (size_t open = close; open-- > 0;)
    if (isOneOf(tokens[open].text, {"(", "[", "<"}) && closerOf(tokens, open) == close)
      return open;
  return npos;
}

size_t startOfQualifiedName(Tokens tokens, size_t last) {
  size_t start = last;
  while (start >= 2 && tokens[start - 1].text == "::") {
    const size_t scope = tokens[start - 2].text == ">" ? openerOf(tokens, start - 2) - 1 : start - 2;
    if (scope >= tokens.size() || tokens[scope].kind != Lexeme::Name)
      break;
    start = scope;
  }
  return start;
}

/// Higher for what binds tighter. A name or a member access is above all operators.
static int precedenceOf(const Token &token) {
  if (token.kind != Lexeme::Symbol)
    return isOneOf(token.text, {"return", "else", "case"}) ? 0 : 4;
  if (isOneOf(token.text, {".", "->", "::"}))
    return 4;
  if (isOneOf(token.text, {"*", "/", "%"}))
    return 3;
  return isOneOf(token.text, {"+", "-"}) ? 2 : 0;
}

Tokens operandBefore(Tokens tokens, size_t at) {
  const int lowest = std::max(precedenceOf(tokens[at]), 1);
  size_t start = at;
  while (start > 0) {
    const bool closes = isOneOf(tokens[start - 1].text, {")", "]"});
    const size_t previous = closes ? openerOf(tokens, start - 1) : start - 1;
    const bool isCondition =
        closes && previous != npos && isOneOf(textAt(tokens, previous - 1), {"if", "for", "while"});
    if (previous == npos || isCondition || (!closes && precedenceOf(tokens[previous]) < lowest))
      break;
    start = previous;
  }
  return tokens.subspan(start, at - start);
}

Tokens operandAfter(Tokens tokens, size_t at, size_t size) {
  const bool assigns = size == 2 && !isOneOf(tokens[at].text, {"<", ">", "=", "!"});
  const int own = assigns ? 0 : precedenceOf(tokens[at]);
  const size_t start = std::min(at + size, tokens.size());
  size_t end = start;
  while (end < tokens.size()) {
    const bool opens = isOneOf(tokens[end].text, {"(", "["});
    const bool isPrefix = end == start && isOneOf(tokens[end].text, {"*", "-"});
    const size_t last = opens ? closerOf(tokens, end) : end;
    if (last == npos || (!opens && !isPrefix && precedenceOf(tokens[end]) <= own))
      break;
    end = last + 1;
  }
  return tokens.subspan(start, end - start);
}

} // namespace nvplus
