#include "Parse/NvccTrace.h"

namespace nvplus {

bool isTraceLine(string_view line) { return line.starts_with("#$ "); }

NvccTrace NvccTrace::read(string_view output) {
  NvccTrace trace;
  for (const string_view line : splitLines(output)) {
    const string_view text = after(line, " "), name = leadingIdentifier(text);
    if (!isTraceLine(line) && trace.steps.empty())
      trace.remarks.append(line).append("\n");
    else if (!isTraceLine(line))
      trace.hasStrayLines = true;
    else if (!trace.steps.empty() || !text.substr(name.size()).starts_with('='))
      trace.steps.emplace_back(text);
    else if (!isOneOf(name, {"NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS", "NVCC_CCBIN"})) // only quoted back
      trace.variables[string(name)] = after(text, "=");
  }
  return trace;
}

/// Takes what follows an opening double quote, up to its partner.
static optional<string> consumeDoubleQuoted(string_view &rest, const std::map<string, string> &variables) {
  string text;
  while (!consume(rest, "\"")) {
    if (rest.empty() || rest[0] == '`')
      return {};
    if (consume(rest, "$")) {
      const auto variable = variables.find(string(leadingIdentifier(rest)));
      if (variable == variables.end())
        return {};
      text += variable->second;
      rest.remove_prefix(variable->first.size());
      continue;
    }
    if (startsWithAny(rest, {"\\\"", "\\\\", "\\$", "\\`"}))
      rest.remove_prefix(1);
    text += rest[0];
    rest.remove_prefix(1);
  }
  return text;
}

/// Takes one character, or one quoted text.
static optional<string> consumePartOfWord(string_view &rest, const std::map<string, string> &variables) {
  if (consume(rest, "\""))
    return consumeDoubleQuoted(rest, variables);
  if (consume(rest, "'")) {
    const string text(before(rest, "'"));
    return consume(rest, text + "'") ? optional(text) : std::nullopt;
  }
  const bool isEscaped = consume(rest, "\\");
  string character(rest.substr(0, 1));
  if (character.empty() || (!isEscaped && contains("|&;<>()$`*?[{~#", character)))
    return {};
  rest.remove_prefix(1);
  return character;
}

optional<Words> NvccTrace::wordsOf(string_view step) const {
  Words words;
  while (!(step = trimLeft(step)).empty()) {
    string &word = words.emplace_back();
    while (!step.empty() && step[0] != ' ' && step[0] != '\t') {
      const optional<string> part = consumePartOfWord(step, variables);
      if (!part)
        return {};
      word += *part;
    }
  }
  return words.empty() ? std::nullopt : optional(words);
}

} // namespace nvplus
