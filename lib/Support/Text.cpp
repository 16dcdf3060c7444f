#include "Support/Text.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Demangle/Demangle.h>
#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/JSON.h>
#include <llvm/Support/Unicode.h>
#include <llvm/Support/xxhash.h>

#include <charconv>

namespace nvplus {

bool containsAny(string_view text, std::initializer_list<string_view> parts) {
  return std::any_of(parts.begin(), parts.end(), [&](string_view part) { return contains(text, part); });
}

bool isOneOf(string_view text, std::initializer_list<string_view> choices) { return has(choices, text); }

string wordAfter(const Words &words, string_view option) {
  const auto found = std::find(words.rbegin(), words.rend(), option);
  return found == words.rend() || found == words.rbegin() ? "" : found[-1];
}

optional<unsigned> consumeNumber(string_view &text) {
  unsigned value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc())
    return {};
  text.remove_prefix(static_cast<size_t>(end - text.data()));
  return value;
}

optional<unsigned> toNumber(string_view text) {
  const unsigned radix = consume(text, "0x") ? 16 : 10;
  unsigned value = 0;
  if (llvm::StringRef(text).getAsInteger(radix, value))
    return {};
  return value;
}

// LLVM's `trim` builds a table of the spaces in each call, which shows in a large log.
string_view trimLeft(string_view text) {
  while (!text.empty() && llvm::isSpace(text.front()))
    text.remove_prefix(1);
  return text;
}

string_view trim(string_view text) {
  while (!text.empty() && llvm::isSpace(text.back()))
    text.remove_suffix(1);
  return trimLeft(text);
}

string_view before(string_view text, string_view separator) { return text.substr(0, text.find(separator)); }

string_view after(string_view text, string_view separator) {
  const size_t at = text.find(separator);
  return at == npos ? string_view() : text.substr(at + separator.size());
}

string_view afterLast(string_view text, string_view separator) {
  const size_t at = separator.size() == 1 ? text.rfind(separator[0]) : text.rfind(separator);
  return at == npos ? text : text.substr(at + separator.size());
}

Words split(string_view text, char separator) {
  llvm::SmallVector<llvm::StringRef> pieces;
  llvm::StringRef(text).split(pieces, separator, -1, false);
  return {pieces.begin(), pieces.end()};
}

vector<string_view> splitLines(string_view text) {
  vector<string_view> lines;
  while (!text.empty()) {
    const string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    lines.push_back(line.ends_with('\r') ? line.substr(0, line.size() - 1) : line);
  }
  return lines;
}

string join(const Words &words, string_view separator) { return llvm::join(words, separator); }

string listing(const Words &words, string_view conjunction) {
  if (words.size() < 2)
    return join(words);
  return fmt::format("{} {} {}", join({words.begin(), words.end() - 1}, ", "), conjunction, words.back());
}

string shortListing(const Words &words) {
  return listing(words.size() > 3 ? Words{words[0], words[1], fmt::format("{} more", words.size() - 2)} : words);
}

string replaceAll(string_view text, string_view from, string_view to) {
  string result;
  for (size_t at = text.find(from); at != npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

string toLower(string_view text) { return llvm::StringRef(text).lower(); }
string toUpper(string_view text) { return llvm::StringRef(text).upper(); }

string_view leadingIdentifier(string_view text) { return llvm::StringRef(text).take_while(isIdentifierChar); }

size_t findWord(string_view text, string_view word, size_t from) {
  if (word.empty())
    return npos;
  for (size_t at = text.find(word, from); at != npos; at = text.find(word, at + 1)) {
    const size_t end = at + word.size();
    const bool joinedLeft = at > 0 && isIdentifierChar(text[at - 1]) && isIdentifierChar(word.front());
    const bool joinedRight = end < text.size() && isIdentifierChar(text[end]) && isIdentifierChar(word.back());
    if (!joinedLeft && !joinedRight)
      return at;
  }
  return npos;
}

unsigned editDistance(string_view a, string_view b) { return llvm::StringRef(a).edit_distance(b); }

string demangle(string_view symbol) {
  constexpr size_t longestSafeSymbol = 8192; // the demangler recurses once per level of nesting
  const bool isMangled = symbol.starts_with("_Z") && symbol.size() <= longestSafeSymbol;
  return isMangled ? llvm::demangle(string(symbol)) : string(symbol);
}

string hashOf(string_view text) { return fmt::format("{:016x}", llvm::xxHash64(llvm::StringRef(text))); }

string toValidUtf8(string_view bytes) { return llvm::json::isUTF8(bytes) ? string(bytes) : llvm::json::fixUTF8(bytes); }

string decodeSavedText(string_view bytes) {
  const llvm::ArrayRef<char> data(bytes.data(), bytes.size());
  string decoded;
  if (llvm::hasUTF16ByteOrderMark(data) && llvm::convertUTF16ToUTF8String(data, decoded))
    return decoded;
  consume(bytes, "\xEF\xBB\xBF");
  return string(bytes);
}

/// A byte that is not UTF-8 counts as one code point.
static size_t firstCodePointSize(string_view text) {
  const auto *start = reinterpret_cast<const llvm::UTF8 *>(text.data());
  return llvm::isLegalUTF8Sequence(start, start + text.size()) ? llvm::getNumBytesForUTF8(*start) : 1;
}

size_t countCodePoints(string_view text) {
  size_t count = 0;
  for (; !text.empty(); ++count)
    text.remove_prefix(firstCodePointSize(text));
  return count;
}

size_t offsetOfCodePoint(string_view text, size_t index) {
  size_t offset = 0;
  for (; index > 0 && offset < text.size(); --index)
    offset += firstCodePointSize(text.substr(offset));
  return offset;
}

size_t displayWidth(string_view text) {
  const int width = llvm::sys::unicode::columnWidthUTF8(text);
  return width < 0 ? countCodePoints(text) : static_cast<size_t>(width);
}

} // namespace nvplus
