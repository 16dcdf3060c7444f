#include "Parse/PlainText.h"

namespace nvplus {

/// The length of the escape sequence at the start of the text.
static size_t escapeSize(string_view text) {
  if (text.starts_with("\x1b]")) { // a link or a title
    const size_t end = text.find_first_of("\a\x1b", 2);
    return end == npos ? text.size() : std::min(text.size(), end + (text[end] == '\a' ? 1 : 2));
  }
  const size_t end = text.starts_with("\x1b[")   ? text.find_first_not_of("0123456789;:?", 2)
                     : text.starts_with("\x1b(") ? 2
                                                 : 0;
  return end >= text.size() ? text.size() : end + 1;
}

bool isPlainText(string_view line) {
  unsigned bits = 0;
  for (const char c : line)
    bits |= static_cast<unsigned char>(c);
  return bits < 0x80 && line.find('\x1b') == npos;
}

string plainText(string_view line) {
  static constexpr std::pair<string_view, string_view> spellings[] = {
      {"\u2018", "'"}, {"\u2019", "'"}, {"\u201c", "\""}, {"\u201e", "\""}, {"\u201d", "\""},
      {"\u00a0", " "}, {"\u202f", " "}, {"\u200b", ""},   {"\ufeff", ""},   {"\uff1a", ": "}};
  string plain;
  while (!line.empty()) {
    const auto *special = std::find_if(line.begin(), line.end(), [](char c) { return c == '\x1b' || (c & 0x80); });
    plain.append(line.begin(), special);
    line.remove_prefix(static_cast<size_t>(special - line.begin()));
    const size_t size = line.size();
    if (line.starts_with('\x1b'))
      line.remove_prefix(escapeSize(line));
    for (const auto &[fancy, ascii] : spellings)
      if (consume(line, fancy))
        plain += ascii;
    if (size && line.size() == size) {
      plain += line[0];
      line.remove_prefix(1);
    }
  }
  return plain;
}

} // namespace nvplus
