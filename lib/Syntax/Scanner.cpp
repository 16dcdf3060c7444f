#include "Syntax/Scanner.h"

namespace nvplus {

static bool isNameChar(char c) { return isIdentifierChar(c) || c == '$' || (c & 0x80); }

Lexeme Scanner::take(Lexeme::Kind kind, size_t end) {
  const Lexeme lexeme{kind, text_.substr(at_, end - at_), at_};
  at_ = lexeme.end();
  if (kind == Lexeme::Literal)
    line_ += static_cast<unsigned>(std::ranges::count(lexeme.text, '\n'));
  return lexeme;
}

Lexeme Scanner::takeHashLine() {
  Lexeme lexeme = take(Lexeme::Directive, text_.find('\n', at_));
  if (const optional<LineMarker> marker = LineMarker::parse(lexeme.text)) {
    lexeme.kind = Lexeme::Marker;
    marker_ = *marker;
    lineOfMarker_ = line_;
    line_ = marker->line;
    followsMarker_ = true;
  }
  return lexeme;
}

Lexeme Scanner::takeNameOrRawString() {
  size_t end = at_;
  while (end < text_.size() && isNameChar(text_[end]))
    ++end;
  const bool isRaw =
      end < text_.size() && text_[end] == '"' && isOneOf(text_.substr(at_, end - at_), {"R", "LR", "uR", "UR", "u8R"});
  if (!isRaw)
    return take(Lexeme::Name, end);
  const string closer = fmt::format("){}\"", before(text_.substr(end + 1), "("));
  const size_t close = text_.find(closer, end);
  return take(Lexeme::Literal, close == npos ? npos : close + closer.size());
}

size_t Scanner::endOfQuoted() const {
  for (size_t end = at_ + 1; end < text_.size(); end += text_[end] == '\\' ? 2 : 1) {
    if (text_[end] == '\n')
      return end;
    if (text_[end] == text_[at_])
      return end + 1;
  }
  return npos;
}

size_t Scanner::endOfNumber() const {
  size_t end = at_;
  while (end < text_.size() && (isIdentifierChar(text_[end]) || text_[end] == '.' || text_[end] == '\''))
    ++end;
  return end;
}

void Scanner::skipBlanks() {
  for (; at_ < text_.size(); ++at_) {
    const char c = text_[at_];
    if (c == '\n') {
      line_ += followsMarker_ ? 0 : 1;
      followsMarker_ = false;
      isInDirective_ = isInDirective_ && text_[at_ - 1] == '\\';
    } else if (c == '/' && startsWithAny(text_.substr(at_), {"//", "/*"})) {
      const bool isBlock = text_[at_ + 1] == '*';
      const string_view comment = before(text_.substr(at_ + 2), isBlock ? "*/" : "\n");
      line_ += static_cast<unsigned>(std::ranges::count(comment, '\n'));
      at_ += comment.size() + (isBlock ? 3 : 1);
    } else if (c != ' ' && c != '\t' && c != '\r' && c != '\f' && c != '\v' && c != '\\') {
      return;
    }
  }
}

Lexeme Scanner::next() {
  skipBlanks();
  if (at_ >= text_.size())
    return {.offset = text_.size()};
  const char c = text_[at_];
  if (isDigit(c))
    return take(Lexeme::Number, endOfNumber());
  if (isNameChar(c))
    return takeNameOrRawString();
  if (c == '"' || c == '\'')
    return take(Lexeme::Literal, endOfQuoted());
  if (c == '#' && input_ == Preprocessed)
    return takeHashLine();
  isInDirective_ |= c == '#';
  return take(Lexeme::Symbol, at_ + 1);
}

Lexeme Scanner::nextCode() {
  Lexeme lexeme = next();
  while (!lexeme.isCode() && lexeme.kind != Lexeme::End)
    lexeme = next();
  return lexeme;
}

} // namespace nvplus
