#include "Support/Pattern.h"

#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Regex.h>

#include <stdexcept>

namespace nvplus {

optional<Words> scan(string_view text, string_view pattern) {
  const string_view start = before(pattern, "{}");
  if (!consume(text, start))
    return {};
  pattern.remove_prefix(start.size());
  Words blanks;
  while (consume(pattern, "{}")) {
    const string_view literal = before(pattern, "{}");
    const size_t at = literal.empty() ? text.size() : text.find(literal);
    if (at == npos)
      return {};
    blanks.emplace_back(text.substr(0, at));
    text.remove_prefix(at + literal.size());
    pattern.remove_prefix(literal.size());
  }
  return blanks;
}

string Fields::operator[](string_view name) const {
  for (const auto &[each, text] : texts_)
    if (each == name)
      return text;
  return "";
}

static optional<Fields> scanNamed(string_view text, string_view pattern) {
  const string_view start = before(pattern, "{");
  if (!consume(text, start))
    return {};
  pattern.remove_prefix(start.size());
  Fields fields;
  while (consume(pattern, "{")) {
    const string_view name = before(pattern, "}"), literal = before(after(pattern, "}"), "{");
    const size_t at = literal.empty() ? text.size() : text.find(literal);
    if (at == npos)
      return {};
    if (!name.empty())
      fields.add(name, text.substr(0, at));
    text.remove_prefix(at + literal.size());
    pattern = after(pattern, "}").substr(literal.size());
  }
  return fields;
}

optional<Fields> scanFields(string_view text, std::initializer_list<string_view> patterns) {
  for (const string_view pattern : patterns)
    if (optional<Fields> fields = scanNamed(text, pattern))
      return fields;
  return {};
}

string_view longestLiteralOf(string_view pattern) {
  string_view longest;
  for (; !pattern.empty(); pattern = after(pattern, "}"))
    if (const string_view literal = before(pattern, "{"); literal.size() > longest.size())
      longest = literal;
  return longest;
}

static llvm::Regex compiled(string_view expression) {
  llvm::Regex regex(expression, llvm::Regex::Newline);
  if (string error; !regex.isValid(error))
    throw std::logic_error(fmt::format("{}: {}", expression, error));
  return regex;
}

Words search(string_view text, string_view expression) {
  llvm::SmallVector<llvm::StringRef> groups;
  compiled(expression).match(text, &groups);
  return {groups.begin(), groups.end()};
}

string substitute(string_view text, string_view expression, string_view replacement) {
  const llvm::Regex regex(expression, llvm::Regex::Newline);
  llvm::SmallVector<llvm::StringRef> groups;
  string result;
  while (regex.match(text, &groups) && !groups[0].empty()) {
    const auto at = static_cast<size_t>(groups[0].data() - text.data());
    result.append(text.substr(0, at)).append(regex.sub(replacement, groups[0]));
    text.remove_prefix(at + groups[0].size());
  }
  return result.append(text);
}

} // namespace nvplus
