// A source's tokens, each with its place, and questions about a run of them.
#pragma once

#include "Syntax/Scanner.h"

#include <span>

namespace nvplus {

struct Token {
  Lexeme::Kind kind = Lexeme::Symbol;
  /// A symbol is one character, or `::`, `->` or `<<<`.
  string text;
  /// From 1. The column counts code points.
  unsigned line = 0, column = 0;
  bool isInDirective = false;

  unsigned endColumn() const { return column + static_cast<unsigned>(countCodePoints(text)); }
};

/// A literal of several lines gives one token for each.
vector<Token> tokenize(const Words &lines);

using Tokens = std::span<const Token>;

/// The index at which these tokens follow one another; npos if they never do.
size_t findTokens(Tokens tokens, std::initializer_list<string_view> wanted, size_t from = 0);
inline bool hasToken(Tokens tokens, string_view text) { return findTokens(tokens, {text}) != npos; }
/// Empty for an index that is out of range.
string_view textAt(Tokens tokens, size_t index);
/// The index of the bracket that closes the `(`, `[`, `{` or `<` at `open`; npos if there is none.
size_t closerOf(Tokens tokens, size_t open);
/// The pieces between the commas that are outside all brackets.
vector<Tokens> splitAtCommas(Tokens tokens);
/// The arguments of the first call of this function; nothing unless the tokens hold the whole call.
optional<vector<Tokens>> argumentsOfCall(Tokens tokens, string_view function);
/// The tokens as text, with a space where the source has a gap.
string spellingOf(Tokens tokens);

struct WrittenName {
  string text; ///< with the qualifiers before it, as in `cg::this_grid`
  Tokens tokens;
};
vector<WrittenName> namesIn(Tokens tokens);

} // namespace nvplus
