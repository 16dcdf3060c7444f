#include "Source/Tokens.h"

namespace nvplus {

vector<Token> tokenize(const Words &lines) {
  const string text = join(lines, "\n");
  vector<Token> tokens;
  Scanner scanner(text, Scanner::Source);
  size_t counted = 0;
  unsigned line = 1, column = 1;
  for (Lexeme lexeme = scanner.next(); lexeme.kind != Lexeme::End; lexeme = scanner.next()) {
    for (const string_view symbol : {"::", "->", "<<<"})
      if (lexeme.kind == Lexeme::Symbol && string_view(text).substr(lexeme.offset).starts_with(symbol))
        while (lexeme.text.size() < symbol.size())
          lexeme.text = {lexeme.text.data(), lexeme.text.size() + scanner.next().text.size()};
    for (const string_view part : splitLines(lexeme.text)) {
      const string_view passed =
          string_view(text).substr(counted, static_cast<size_t>(part.data() - text.data()) - counted);
      counted += passed.size();
      line += static_cast<unsigned>(std::ranges::count(passed, '\n'));
      column = (contains(passed, "\n") ? 1 : column) + static_cast<unsigned>(countCodePoints(afterLast(passed, "\n")));
      if (!part.empty())
        tokens.push_back({lexeme.kind, string(part), line, column, scanner.isInDirective()});
    }
  }
  return tokens;
}

size_t findTokens(Tokens tokens, std::initializer_list<string_view> wanted, size_t from) {
  const Tokens rest = tokens.subspan(std::min(from, tokens.size()));
  const auto found = std::search(rest.begin(), rest.end(), wanted.begin(), wanted.end(),
                                 [](const Token &token, string_view text) { return token.text == text; });
  return found == rest.end() ? npos : from + static_cast<size_t>(found - rest.begin());
}

string_view textAt(Tokens tokens, size_t index) { return index < tokens.size() ? tokens[index].text : string_view(); }

size_t closerOf(Tokens tokens, size_t open) {
  const bool isAngle = textAt(tokens, open) == "<";
  int depth = 0, angles = 0;
  for (size_t index = open; index < tokens.size(); ++index) {
    const string &text = tokens[index].text;
    if (isOneOf(text, {"(", "[", "{"}))
      ++depth;
    else if (isOneOf(text, {")", "]", "}"}))
      --depth;
    else if (isAngle && depth == 0 && text == "<")
      ++angles;
    else if (isAngle && depth == 0 && text == ">")
      --angles;
    if (depth < 0 || (isAngle && depth == 0 && text == ";"))
      return npos;
    if (depth == 0 && angles == 0)
      return index;
  }
  return npos;
}

vector<Tokens> splitAtCommas(Tokens tokens) {
  vector<Tokens> pieces;
  size_t start = 0;
  for (size_t index = 0; index < tokens.size(); ++index) {
    if (isOneOf(tokens[index].text, {"(", "[", "{", "<"})) {
      if (const size_t closer = closerOf(tokens, index); closer != npos)
        index = closer;
    } else if (tokens[index].text == ",") {
      pieces.push_back(tokens.subspan(start, index - start));
      start = index + 1;
    }
  }
  if (!tokens.empty())
    pieces.push_back(tokens.subspan(start));
  return pieces;
}

optional<vector<Tokens>> argumentsOfCall(Tokens tokens, string_view function) {
  const size_t name = findTokens(tokens, {function, "("});
  const size_t closer = name == npos ? npos : closerOf(tokens, name + 1);
  if (closer == npos)
    return {};
  vector<Tokens> arguments = splitAtCommas(tokens.subspan(name + 2, closer - name - 2));
  if (std::any_of(arguments.begin(), arguments.end(), [](Tokens argument) { return argument.empty(); }))
    return {};
  return arguments;
}

string spellingOf(Tokens tokens) {
  string text;
  const Token *previous = nullptr;
  for (const Token &token : tokens) {
    if (previous && (previous->line != token.line || previous->endColumn() != token.column))
      text += ' ';
    text += token.text;
    previous = &token;
  }
  return text;
}

vector<WrittenName> namesIn(Tokens tokens) {
  vector<WrittenName> names;
  for (size_t index = 0; index < tokens.size(); ++index) {
    if (tokens[index].kind != Lexeme::Name)
      continue;
    const size_t first = index;
    string text = tokens[index].text;
    while (textAt(tokens, index + 1) == "::" && index + 2 < tokens.size() && tokens[index + 2].kind == Lexeme::Name) {
      index += 2;
      text += "::" + tokens[index].text;
    }
    names.push_back({text, tokens.subspan(first, index - first + 1)});
  }
  return names;
}

} // namespace nvplus
