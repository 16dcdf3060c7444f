// The lexer of C++. It copies nothing, since preprocessed text is megabytes long.
#pragma once

#include "Syntax/LineMarker.h"

namespace nvplus {

struct Lexeme {
  /// In preprocessed text, a line that starts with `#` is one lexeme: a marker, or else a directive.
  enum Kind { Name, Number, Literal, Symbol, Marker, Directive, End };

  Kind kind = End;
  string_view text; ///< a symbol is one character
  size_t offset = 0;

  bool is(char symbol) const { return kind == Symbol && text[0] == symbol; }
  bool isCode() const { return kind < Marker; }
  /// 1 for an opening bracket, and -1 for a closing one. Angle brackets do not count.
  int nesting() const { return (is('(') || is('{') || is('[')) - (is(')') || is('}') || is(']')); }
  size_t end() const { return offset + text.size(); }
};

/// Comments are left out. It expands no macro, and reads every branch of an `#if`.
class Scanner {
public:
  enum Input { Preprocessed, Source };

  explicit Scanner(string_view text, Input input = Preprocessed) : text_(text), input_(input) {}

  Lexeme next();
  /// Passes over markers and directives.
  Lexeme nextCode();
  /// The last marker, which names the file of what follows it.
  const LineMarker &marker() const { return marker_; }
  /// The line on which the last lexeme ends. After a marker, it is the one that the marker names.
  unsigned line() const { return line_; }
  /// The line on which the last marker stood.
  unsigned lineOfMarker() const { return lineOfMarker_; }
  /// Whether the last lexeme of a source is part of a directive.
  bool isInDirective() const { return isInDirective_; }

private:
  Lexeme take(Lexeme::Kind kind, size_t end);
  Lexeme takeHashLine();
  Lexeme takeNameOrRawString();
  void skipBlanks();
  size_t endOfQuoted() const;
  size_t endOfNumber() const;

  string_view text_;
  Input input_;
  LineMarker marker_;
  size_t at_ = 0;
  unsigned line_ = 1, lineOfMarker_ = 0;
  bool followsMarker_ = false, isInDirective_ = false;
};

} // namespace nvplus
