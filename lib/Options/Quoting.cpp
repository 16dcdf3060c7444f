#include "Options/Quoting.h"

#include "Platform/Files.h"

namespace nvplus {

/// Splits at `separators` outside `quotes`. A backslash is used up only before one of `escapable`,
/// or before anything if that is empty.
static Words splitQuoted(string_view text, string_view separators, string_view quotes, string_view escapable) {
  Words words;
  optional<string> word;
  char open = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (!open && separators.find(c) != npos) {
      if (word)
        words.push_back(*word);
      word.reset();
      continue;
    }
    if (!word)
      word.emplace();
    if (c == '\\' && open != '\'' && at + 1 < text.size() &&
        (escapable.empty() || escapable.find(text[at + 1]) != npos))
      *word += text[++at];
    else if (open && c == open)
      open = 0;
    else if (!open && quotes.find(c) != npos)
      open = c;
    else
      *word += c;
  }
  if (word)
    words.push_back(*word);
  return words;
}

// Where a backslash separates folders, nvcc lets it protect less.
Words splitFlags(string_view text) { return splitQuoted(text, " \t\r\n", "\"", onWindows ? "\"" : ""); }
Words splitVariable(string_view text) {
  Words words(1);
  bool isQuoted = false;
  for (size_t at = 0; at < text.size(); ++at) {
    if (!isQuoted && contains(" \t\r\n", text.substr(at, 1)))
      words.emplace_back();
    else
      words.back() += text[at];
    isQuoted ^= text[at] == '"' && (at == 0 || text[at - 1] != '\\');
  }
  std::erase(words, "");
  return words;
}

Words splitList(string_view value) { return splitQuoted(value, ",", "\"", onWindows ? "\" ," : ""); }
Words splitCommand(string_view line) { return splitQuoted(line, " \t", "\"'", " \"'"); }

Words forHostCompiler(string_view word) {
  // nvcc.exe copies the text into a response file as it is, but for a comma outside quotes.
  if (onWindows)
    return {"-Xcompiler", containsAny(word, {" ", ","}) ? fmt::format("\"{}\"", word) : string(word)};
  // nvcc takes off one level of backslashes and pastes the rest into a shell command.
  string value;
  for (const char c : shellQuote(word))
    value += c == '\\' || c == ',' || c == '"' ? string{'\\', c} : string{c};
  return {"-Xcompiler", value};
}

Words forHostLinker(string_view word) {
  // Here nvcc leaves backslashes alone, and protects `$` and `'` by itself.
  string value;
  for (const char c : word) {
    const string character(1, c);
    const bool isPlain = shellQuote(character) == character || c == '$' || c == '\'';
    value += isPlain ? character : '\\' + character;
  }
  return {"-Xlinker", value};
}

bool needsNoQuoting(string_view path) { return shellQuote(path) == path && !containsAny(path, {",", ":", "%"}); }

Words forProgramsStderr(int descriptor) { return {"-run-args", fmt::format("2>&{}", descriptor)}; }

string asCopyOf(string_view original, string_view text) {
  return fmt::format("#line 1 \"{}\"\n{}", replaceAll(replaceAll(original, "\\", "\\\\"), "\"", "\\\""), text);
}

optional<Words> readResponseFile(string_view argument) {
  const optional<string> text = consume(argument, "@") ? readFile(argument) : std::nullopt;
  return text ? optional(splitCommand(replaceAll(*text, "\n", " "))) : std::nullopt;
}

} // namespace nvplus
