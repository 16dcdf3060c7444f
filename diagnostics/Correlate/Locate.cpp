#include "Correlate/Locate.h"

#include "Correlate/Declarations.h"
#include "Correlate/Symbols.h"
#include "Parse/Headline.h"
#include "Parse/PlainText.h"

namespace nvplus {

static string_view tokenAt(string_view line, size_t offset) {
  const string_view rest = line.substr(std::min(offset, line.size())), word = leadingIdentifier(rest);
  return word.empty() ? rest.substr(0, offsetOfCodePoint(rest, 1)) : word;
}

static void mark(Diagnostic &diagnostic, size_t offset) {
  diagnostic.location = placeIn(diagnostic.location, diagnostic.sourceLine, offset);
  diagnostic.length = std::max(1U, static_cast<unsigned>(countCodePoints(tokenAt(diagnostic.sourceLine, offset))));
}

void moveTo(Diagnostic &diagnostic, const Location &place, Context &context) {
  diagnostic.location = place;
  const string_view line = diagnostic.sourceLine = context.lineAt(place);
  if (line.empty())
    diagnostic.location.column = std::max(place.column, 1U);
  else
    mark(diagnostic, place.column ? offsetOfCodePoint(line, place.column - 1) : line.size() - trimLeft(line).size());
}

void pointAt(Diagnostic &diagnostic, string_view word) {
  const string_view line = diagnostic.sourceLine;
  const size_t marked = offsetOfCodePoint(line, std::max(diagnostic.location.column, 1U) - 1);
  const size_t at = findWord(line, word, marked) == marked ? marked : findWord(line, word);
  if (at == npos)
    return;
  mark(diagnostic, at);
  diagnostic.length = static_cast<unsigned>(countCodePoints(word));
}

static vector<size_t> occurrences(string_view line, string_view token) {
  vector<size_t> found;
  for (size_t at = findWord(line, token); at != npos; at = findWord(line, token, at + 1))
    found.push_back(at);
  return found;
}

/// The front end's caret stands under a preprocessed copy, so its token is looked up in the real line.
static optional<size_t> offsetOfCaret(const Message &message, string_view line) {
  if (!message.caret)
    return {};
  const size_t caret = offsetOfCodePoint(message.excerpt, *message.caret);
  const string_view token = tokenAt(message.excerpt, caret);
  const vector<size_t> theirs = occurrences(message.excerpt, token), ours = occurrences(line, token);
  if (ours.empty())
    return {};
  const auto index = static_cast<size_t>(std::lower_bound(theirs.begin(), theirs.end(), caret) - theirs.begin());
  // Where macros have added tokens, they most often stand before the marked one: `__global__` does.
  const size_t fromEnd = theirs.size() - std::min(index, theirs.size());
  return fromEnd >= 1 && fromEnd <= ours.size() ? ours[ours.size() - fromEnd] : ours.front();
}

static optional<size_t> offsetOfQuotedName(string_view text, string_view line) {
  Words parts = quotedParts(text);
  if (contains(text, " has no member"))
    std::reverse(parts.begin(), parts.end());
  for (const string &part : parts)
    if (const size_t at = findWord(line, afterLast(qualifiedName(part), "::")); at != npos)
      return at;
  return {};
}

/// gcc counts terminal cells from release 11 on, with tab stops of 8. Other compilers count bytes.
static size_t offsetOfHostColumn(string_view line, unsigned column, Context &context) {
  const Toolchain *toolchain = context.toolchain();
  if (!toolchain || !toolchain->host || toolchain->host->family != HostCompiler::Gcc ||
      toolchain->host->version < Version{11})
    return std::min<size_t>(column - 1, line.size());
  size_t offset = 0;
  for (size_t cells = 0; offset < line.size() && cells + 1 < column;) {
    const string_view next = line.substr(offset, offsetOfCodePoint(line.substr(offset), 1));
    cells += next == "\t" ? 8 - cells % 8 : displayWidth(next);
    offset += next.size();
  }
  return offset;
}

optional<Location> userPlaceOf(const Message &message, Context &context) {
  vector<Location> places = {message.location};
  for (const Note &frame : message.instantiations)
    places.push_back(frame.location);
  append(places, message.includes);
  for (const Location &place : places)
    if (place.isKnown() && context.isUserFile(place.file))
      return place;
  return {};
}

string_view stemOfWorkFile(string_view path) {
  const string_view name = fileName(path);
  return before(name.starts_with("tmpxft_") ? after(after(name, "-"), "_") : name, ".");
}

string sourceOf(const Message &message, Context &context) {
  if (isSourceFile(message.unit) && context.isUserFile(message.unit))
    return message.unit;
  Words sources = context.invocation.inputs();
  std::erase_if(sources, [](const string &file) { return !isSourceFile(file); });
  Words workFiles = {message.unit};
  append(workFiles, quotedParts(message.text));
  for (const string &file : workFiles)
    for (const string &source : sources)
      if (containsAny(file, {".", "tmpxft_"}) && stemOfWorkFile(file) == stemOfWorkFile(source))
        return source;
  const bool linksObjects = message.tool == Tool::Linker || message.tool == Tool::Nvlink;
  return sources.size() == 1 && !linksObjects ? sources[0] : "";
}

void placeAtSource(Diagnostic &diagnostic, const Message &message, Context &context) {
  if (context.isUserFile(diagnostic.location.file))
    return;
  const string source = sourceOf(message, context);
  diagnostic.location = source.empty() ? Location() : Location{source, 1, 1};
  diagnostic.sourceLine.clear();
  diagnostic.length = 1;
}

/// ptxas and the linkers name a symbol and no line.
static optional<Location> placeOfSymbol(const Message &message, Context &context) {
  const Words parts = quotedParts(message.text);
  const string symbol = qualifiedName(parts.empty() ? after(message.text, "undefined symbol: ") : parts[0]);
  const string source = sourceOf(message, context);
  if (symbol.empty())
    return {};
  const vector<Declaration> declarations = findFunction(context, symbol);
  if (!declarations.empty() && !containsAny(message.text, {"ndefined ", "Unresolved "}))
    return declarations.back().name;
  for (const Declaration &declaration : declarations)
    if (!contains(context.lineAt(declaration.name), "{") && (source.empty() || declaration.name.file == source))
      return declaration.name;
  return findMention(context, afterLast(symbol, "::"), source);
}

static void markColumn(Diagnostic &diagnostic, const Message &message, const Location &place, Context &context) {
  const bool isOwnLine = place.isSameLine(message.location);
  const string &line = diagnostic.sourceLine;
  // A log has only the tool's copy of the line, which will do unless macros have changed it.
  if (line.empty() && isOwnLine && !contains(message.excerpt, "__attribute__"))
    diagnostic.sourceLine = message.excerpt;
  if (line.empty())
    return;
  optional<size_t> offset = isOwnLine ? offsetOfCaret(message, line) : std::nullopt;
  if (place.column && message.tool != Tool::FrontEnd)
    offset = offsetOfHostColumn(line, place.column, context);
  if (!offset && isOwnLine)
    offset = offsetOfQuotedName(message.text, line);
  mark(diagnostic, std::min(line.size(), offset.value_or(line.size() - trimLeft(line).size())));
}

static void addNotes(Diagnostic &diagnostic, const Message &message, Context &context) {
  constexpr size_t mostOfAKind = 3;
  if (message.location.isKnown() && !diagnostic.location.isSameLine(message.location))
    diagnostic.notes.push_back(
        {{}, fmt::format("reported at line {} of {}", message.location.line, message.location.file)});
  size_t frames = 0;
  for (const Note &frame : message.instantiations)
    if (frame.location.isKnown() && context.isUserFile(frame.location.file) && frames++ < mostOfAKind)
      diagnostic.notes.push_back(
          {frame.location, (frame.text.starts_with("inst") ? "in the " : "") + readable(frame.text)});
  for (size_t index = 0; index < std::min(message.notes.size(), mostOfAKind); ++index) {
    const Note &note = message.notes[index];
    const bool isElsewhere = context.isUserFile(note.location.file) && !note.location.isSameLine(diagnostic.location);
    diagnostic.notes.push_back({isElsewhere ? note.location : Location(), readable(note.text)});
  }
  if (message.notes.size() > mostOfAKind)
    diagnostic.notes.push_back(
        {{}, fmt::format("`--plus-format=raw` shows {} more notes", message.notes.size() - mostOfAKind)});
}

Diagnostic plainLine(string_view raw) {
  return {.message = plainText(trim(raw)), .original = string(raw), .isVerbatim = true};
}

Diagnostic locate(const Message &message, Context &context) {
  Diagnostic diagnostic{.severity = message.severity,
                        .code = message.code,
                        .message = readable(message.fullText()),
                        .tool = message.tool,
                        .original = message.raw,
                        .count = message.count};
  const bool namesSymbol = message.tool == Tool::Ptxas || message.tool == Tool::Nvlink || message.tool == Tool::Linker;
  if (const optional<Location> place = userPlaceOf(message, context)) {
    moveTo(diagnostic, *place, context);
    markColumn(diagnostic, message, *place, context);
  } else if (const auto symbol = namesSymbol ? placeOfSymbol(message, context) : std::nullopt) {
    moveTo(diagnostic, *symbol, context);
  } else if (message.location.isKnown()) {
    moveTo(diagnostic, message.location, context);
    markColumn(diagnostic, message, message.location, context);
  } else if (const string source = sourceOf(message, context); !source.empty() && message.isError()) {
    diagnostic.location = {source, 1, 1}; // editors list only what has a place
  }
  addNotes(diagnostic, message, context);
  // Editors already understand the host compiler, and there is nothing to add to a line without a place.
  const bool needsNoLayout = (message.isFromHostCompiler() && !contains(diagnostic.sourceLine, "\x1b")) ||
                             message.tool == Tool::Driver || !diagnostic.location.isKnown();
  diagnostic.isVerbatim = context.kind == Context::HostLauncher || (context.kind == Context::Nvcc && needsNoLayout) ||
                          message.code.starts_with("NV");
  return diagnostic;
}

optional<Location> traceInstruction(string_view ptx, string_view instruction, Context &context) {
  std::map<string, string> files;
  const vector<string_view> lines = splitLines(ptx);
  for (string_view line : lines)
    if (line = trim(line); consume(line, ".file") && !quotedParts(line).empty())
      files[string(leadingIdentifier(trim(line)))] = quotedParts(line)[0];
  optional<Location> place;
  for (const string_view line : lines) {
    const Words words = namesIn(line);
    if (trim(line).starts_with(".loc") && words.size() > 2 && words[0] == "loc" && context.isUserFile(files[words[1]]))
      place = {files[words[1]], toNumber(words[2]).value_or(0)};
    else if (place && containsWord(line, instruction))
      return place;
  }
  return {};
}

} // namespace nvplus
