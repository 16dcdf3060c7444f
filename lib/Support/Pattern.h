// Two kinds of pattern: fill-in-the-blank templates for messages, and regular expressions.
#pragma once

#include "Support/Text.h"

namespace nvplus {

/// Matches the start of `text` against a template in which each `{}` stands for the shortest text
/// that lets the next literal follow, and gives those texts. A final `{}` takes the rest.
/// This is linear in the text's size, whatever the text.
optional<Words> scan(string_view text, string_view pattern);

/// The texts that stand in a template's named blanks.
class Fields {
public:
  /// Empty for a name that the template lacks.
  string operator[](string_view name) const;
  void add(string_view name, string_view text) { texts_.emplace_back(name, text); }

private:
  vector<std::pair<string, string>> texts_;
};
/// As `scan`, with blanks such as `{name}`. The first of the templates that fits gives the result.
optional<Fields> scanFields(string_view text, std::initializer_list<string_view> patterns);

/// The longest text that every match of such a template holds.
string_view longestLiteralOf(string_view pattern);

/// The whole first match of a POSIX extended expression and then its groups, or nothing.
/// `^` and `$` match at line breaks.
Words search(string_view text, string_view expression);

/// Replaces every match. The replacement may use `\1` to `\9`, and `\n`.
string substitute(string_view text, string_view expression, string_view replacement);

} // namespace nvplus
