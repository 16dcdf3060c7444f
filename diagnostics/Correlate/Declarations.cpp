#include "Correlate/Declarations.h"

#include "Correlate/Symbols.h"

namespace nvplus {

Location placeIn(const Location &line, string_view text, size_t offset) {
  return {line.file, line.line, static_cast<unsigned>(countCodePoints(text.substr(0, offset)) + 1)};
}

/// Visits each use of the word outside comments, until `visit` returns true.
static void visitMentions(Context &context, const Words &files, string_view word,
                          const std::function<bool(const Location &, string_view code, size_t at)> &visit) {
  for (const string &file : files) {
    unsigned number = 0;
    for (const string &line : context.linesOf(file)) {
      ++number;
      const string_view code = startsWithAny(trimLeft(line), {"* ", "/*"}) ? "" : before(line, "//");
      for (size_t at = findWord(code, word); at != npos; at = findWord(code, word, at + 1))
        if (visit(placeIn({file, number}, code, at), code, at))
          return;
    }
  }
}

/// Where the specifiers of a declaration of the name at `at` start, if it looks like one.
static optional<size_t> declarationStart(string_view code, size_t at, bool needsType) {
  size_t start = code.substr(0, at).find_last_of("{};") + 1;
  for (const string_view label : {"public:", "private:", "protected:", "extern \"C\""})
    if (const size_t found = code.substr(0, at).find(label, start); found != npos)
      start = found + label.size();
  if (trimLeft(code.substr(start)).starts_with("template"))
    for (int depth = 0; start < at;) {
      const char c = code[start++];
      depth += (c == '<') - (c == '>');
      if (c == '>' && depth == 0)
        break;
    }
  const string_view head = trimLeft(code.substr(start, at - start));
  string_view type = head;
  while (type.ends_with("::"))
    type = type.substr(0, type.substr(0, type.size() - 2).find_last_of(" *&:") + 1);
  const bool hasAttribute = containsAny(type, {"__launch_bounds__", "__attribute__", "__align__"});
  const bool isExpression = type.find_first_of(hasAttribute ? "=+-/.?#" : "=+-/.?#()!|") != npos ||
                            contains(type, "<<") ||
                            isOneOf(leadingIdentifier(type), {"return", "else", "new", "throw", "case", "using"});
  if (isExpression || (needsType && leadingIdentifier(type).empty()))
    return {};
  return at - head.size();
}

static Declaration declarationAt(const Location &place, string_view code, size_t start, size_t end) {
  return {place, placeIn(place, code, start), string(code.substr(start, end - start))};
}

vector<Declaration> findFunction(Context &context, string_view qualified) {
  const string name(afterLast(qualified, "::"));
  const string owner(contains(qualified, "::") ? afterLast(qualified.substr(0, qualified.rfind("::")), "::") : "");
  optional<Location> classStart;
  visitMentions(context, context.userFiles(), owner, [&](const Location &place, string_view code, size_t at) {
    if (endsWithAny(trim(code.substr(0, at)), {"struct", "class"}) &&
        !trim(code.substr(at + owner.size())).starts_with(';'))
      classStart = place;
    return classStart.has_value();
  });

  const string_view word = leadingIdentifier(name), symbol = string_view(name).substr(word.size());
  vector<Declaration> found;
  bool sawMember = false;
  visitMentions(context, context.userFiles(), word, [&](const Location &place, string_view code, size_t at) {
    string_view rest = trimLeft(code.substr(at + word.size()));
    if (!consume(rest, symbol) || !trimLeft(rest).starts_with('('))
      return false;
    const optional<size_t> start = declarationStart(code, at, name != owner);
    const bool isOutOfLine = code.substr(0, at).ends_with("::");
    const bool isFirstInClass =
        classStart && !sawMember && place.file == classStart->file && place.line >= classStart->line;
    if (start &&
        (isOutOfLine ? code.substr(0, at).ends_with(owner + "::") && !owner.empty() : !classStart || isFirstInClass)) {
      found.push_back(declarationAt(place, code, *start, code.size() - rest.size()));
      sawMember |= !isOutOfLine;
    }
    return false;
  });
  return found;
}

optional<Declaration> findVariable(Context &context, string_view name) {
  optional<Declaration> found;
  visitMentions(context, context.userFiles(), name, [&](const Location &place, string_view code, size_t at) {
    if (const optional<size_t> start = declarationStart(code, at, true);
        start && startsWithAny(trimLeft(code.substr(at + name.size())), {"[", "=", ";", "{"}))
      found = declarationAt(place, code, *start, at + name.size());
    return found.has_value();
  });
  return found;
}

optional<Location> findMention(Context &context, string_view word, const string &file) {
  optional<Location> found;
  visitMentions(context, file.empty() ? context.userFiles() : Words{file}, word,
                [&](const Location &place, string_view, size_t) { return (found = place).has_value(); });
  return found;
}

vector<Span> argumentsOfCall(string_view line, string_view function) {
  vector<Span> arguments;
  int depth = 0;
  size_t start = 0;
  for (size_t at = line.find('(', findWord(line, function)); at < line.size(); ++at) {
    const char c = line[at];
    if (c == '"' || c == '\'') {
      for (++at; at < line.size() && line[at] != c; ++at)
        at += line[at] == '\\';
      continue;
    }
    depth += contains("([{", {&c, 1}) - contains(")]}", {&c, 1});
    if (depth == 0 || (depth == 1 && c == ','))
      arguments.push_back({std::min(at, line.find_first_not_of(" \t", start)), at});
    if (depth == 0)
      return arguments;
    if (depth == 1 && (c == ',' || !start))
      start = at + 1;
  }
  return {};
}

string resolveAlias(Context &context, const string &name) {
  string type = name;
  visitMentions(context, context.userFiles(), name, [&](const Location &, string_view code, size_t) {
    const Words words = namesIn(code);
    if (words.size() == 3 && words[0] == "typedef" && words[2] == name)
      type = words[1];
    else if (words.size() == 3 && isOneOf(words[0], {"using", "namespace", "define"}) && words[1] == name)
      type = words[2];
    return type != name;
  });
  return type;
}

} // namespace nvplus
