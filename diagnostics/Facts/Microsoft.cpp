#include "Facts/Microsoft.h"

#include "Facts/Symbols.h"
#include "Support/Pattern.h"

namespace nvplus {

// Source: the pages of these errors in Microsoft's manuals. The blanks take the names in the message, in its order.
static constexpr std::pair<string_view, string_view> englishTexts[] = {
    {"C1060", "compiler is out of heap space"},
    {"C1083", "Cannot open include file: '{1}'"},
    {"C1128", "number of sections exceeded object file format limit"},
    {"C2039", "'{1}': is not a member of '{2}'"},
    {"C2059", "syntax error"},
    {"C2061", "syntax error"},
    {"C2065", "'{1}': undeclared identifier"},
    {"C2143", "syntax error"},
    {"C2146", "syntax error"},
    {"C2872", "'{1}': ambiguous symbol"},
    {"C3861", "'{1}': identifier not found"},
    {"D8021", "invalid numeric argument '{1}'"},
    {"LNK1104", "cannot open file '{1}'"},
    {"LNK1181", "cannot open input file '{1}'"},
    {"LNK2001", "unresolved external symbol {1}"},
    {"LNK2019", "unresolved external symbol {1}"},
    {"LNK2038", "mismatch detected for '{1}'"},
    {"MSB4019", "The imported project \"{1}\" was not found"},
};

/// The linker quotes a symbol of C in some languages only. No word of a sentence has a `_` or a capital inside it.
static Words namesIn(const string &text) {
  Words names = quotedParts(text);
  if (names.empty())
    if (const Words symbol = search(text, "[A-Za-z0-9]*(_|[a-z][A-Z])[A-Za-z0-9_]*"); !symbol.empty())
      names = {symbol[0]};
  return names;
}

/// A message of MSBuild's has its code in its text.
static string_view codeOf(const Message &message) {
  const size_t at = message.code.empty() ? message.text.find("MSB4") : npos;
  return at == npos ? message.code : leadingIdentifier(string_view(message.text).substr(at));
}

Message inEnglish(const Message &message) {
  const auto *row = std::ranges::find(englishTexts, codeOf(message), [](const auto &each) { return each.first; });
  if (row == std::end(englishTexts) || contains(message.text, longestLiteralOf(row->second)))
    return message;
  const Words names = namesIn(message.text);
  string text(row->second);
  for (size_t index = 0; index < names.size(); ++index)
    text = replaceAll(text, fmt::format("{{{}}}", index + 1), names[index]);
  // C1083 is for a file of any kind.
  const bool isNoHeader =
      row->first == "C1083" && !names.empty() &&
      (names[0].empty() || isSourceFile(names[0]) || endsWithAny(names[0], {".obj", ".pch", ".pdb"}));
  if (containsAny(text, {"{1}", "{2}"}) || isNoHeader)
    return message;
  Message english = message;
  english.text = text;
  return english;
}

} // namespace nvplus
