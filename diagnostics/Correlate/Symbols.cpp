#include "Correlate/Symbols.h"

namespace nvplus {

string readable(string_view text) {
  string result;
  while (!text.empty()) {
    const string_view word = leadingIdentifier(text);
    const bool isVersion = (startsWithAny(word, {"THRUST_", "CUB_"}) && word.ends_with("_NS")) ||
                           word.starts_with("_V_") || isOneOf(word, {"__cxx11", "__v1"});
    const string_view piece = text.substr(0, std::max<size_t>(word.size(), 1));
    text.remove_prefix(piece.size());
    if (!isVersion || !consume(text, "::"))
      result += demangle(piece);
  }
  return result;
}

string qualifiedName(string_view signature) {
  const string text = replaceAll(readable(signature), "(anonymous namespace)::", "");
  const size_t keyword = findWord(text, "operator");
  string name;
  int depth = 0;
  for (size_t at = 0; at < text.size() && (depth > 0 || text[at] != '('); ++at) {
    if (at == keyword && depth == 0) {
      const string_view rest = trimLeft(string_view(text).substr(at + 8));
      name += "operator" + string(rest.starts_with("()") ? "()" : before(before(rest, "("), " "));
      break;
    }
    depth += text[at] == '<';
    if (depth == 0)
      name += text[at];
    depth -= text[at] == '>' && depth > 0;
  }
  name = replaceAll(before(name, " const"), " ::", "::");
  string_view last = afterLast(trim(name), " ");
  consume(last, "::");
  return string(last);
}

Words quotedParts(string_view text) {
  Words parts;
  for (size_t open = text.find_first_of("\"'`"); open != npos; open = text.find_first_of("\"'`", open + 1)) {
    if (open > 0 && text[open] == '\'' && isIdentifierChar(text[open - 1]))
      continue; // an apostrophe
    const size_t close = text.find(text[open] == '"' ? '"' : '\'', open + 1);
    if (close == npos)
      break;
    parts.emplace_back(text.substr(open + 1, close - open - 1));
    open = close;
  }
  return parts;
}

Words namesIn(string_view line) {
  Words names;
  for (bool joins = false; !line.empty();) {
    const string_view word = leadingIdentifier(line);
    if (!word.empty() && joins)
      names.back().append("::").append(word);
    else if (!word.empty())
      names.emplace_back(word);
    line.remove_prefix(std::max<size_t>(word.size(), 1));
    joins = !word.empty() && consume(line, "::");
  }
  return names;
}

} // namespace nvplus
