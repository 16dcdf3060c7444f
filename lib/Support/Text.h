// Small operations on text.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nvplus {

using std::optional;
using std::string;
using std::string_view;
using std::vector;
using Words = vector<string>;

inline constexpr size_t npos = string_view::npos;

inline bool contains(string_view text, string_view part) { return text.find(part) != npos; }
bool containsAny(string_view text, std::initializer_list<string_view> parts);
inline bool startsWithAny(string_view text, std::initializer_list<string_view> prefixes) {
  // Most differ in the first character, which spares a call of memcmp.
  return std::ranges::any_of(prefixes, [&](string_view prefix) {
    return prefix.empty() || (text.starts_with(prefix[0]) && text.starts_with(prefix));
  });
}
inline bool endsWithAny(string_view text, std::initializer_list<string_view> suffixes) {
  return std::ranges::any_of(suffixes, [&](string_view suffix) { return text.ends_with(suffix); });
}
bool isOneOf(string_view text, std::initializer_list<string_view> choices);

template <class Range, class Value> bool has(const Range &range, const Value &value) {
  return std::find(range.begin(), range.end(), value) != range.end();
}
template <class T> void append(vector<T> &to, const vector<T> &more) { to.insert(to.end(), more.begin(), more.end()); }
template <class T> void addOnce(vector<T> &to, const T &value) {
  if (!has(to, value))
    to.push_back(value);
}

/// The word that follows the last `option`; empty if there is none.
string wordAfter(const Words &words, string_view option);

/// Removes `prefix` from the start of `text`, if it is there.
inline bool consume(string_view &text, string_view prefix) {
  if (!text.starts_with(prefix))
    return false;
  text.remove_prefix(prefix.size());
  return true;
}
/// Removes the digits at the start of `text`, and gives their value.
optional<unsigned> consumeNumber(string_view &text);
/// The value of decimal or `0x` text that is nothing but a number.
optional<unsigned> toNumber(string_view text);

string_view trim(string_view text);
string_view trimLeft(string_view text);
/// The text before the first `separator`, or all of it.
string_view before(string_view text, string_view separator);
/// The text after the first `separator`, or nothing.
string_view after(string_view text, string_view separator);
/// The text after the last `separator`, or all of it.
string_view afterLast(string_view text, string_view separator);

/// The pieces between separators, less the empty ones.
Words split(string_view text, char separator);
/// Every line, empty ones too, without its line ending.
vector<string_view> splitLines(string_view text);
string join(const Words &words, string_view separator = " ");
/// "a", "a and b", "a, b and c".
string listing(const Words &words, string_view conjunction = "and");
/// As `listing`, with "a, b and 5 more" for a long list.
string shortListing(const Words &words);
string replaceAll(string_view text, string_view from, string_view to);
string toLower(string_view text);
string toUpper(string_view text);

inline bool isDigit(char c) { return c >= '0' && c <= '9'; }
inline bool isIdentifierChar(char c) { return isDigit(c) || c == '_' || ((c | 32) >= 'a' && (c | 32) <= 'z'); }
/// The identifier characters at the start of `text`.
string_view leadingIdentifier(string_view text);
/// The position of `word` where it is not part of a longer identifier.
size_t findWord(string_view text, string_view word, size_t from = 0);
inline bool containsWord(string_view text, string_view word) { return findWord(text, word) != npos; }

unsigned editDistance(string_view a, string_view b);
/// A C++ symbol as it is written in source; other text is returned as it is.
string demangle(string_view symbol);
/// Sixteen hexadecimal digits.
string hashOf(string_view text);

/// Replaces the bytes that are not UTF-8 by U+FFFD.
string toValidUtf8(string_view bytes);
/// A saved file's bytes as UTF-8, by its byte order mark if it has one.
string decodeSavedText(string_view bytes);
size_t countCodePoints(string_view text);
/// The byte offset of the code point with this index, or the text's size.
size_t offsetOfCodePoint(string_view text, size_t index);
/// How many terminal cells the text takes.
size_t displayWidth(string_view text);

} // namespace nvplus
