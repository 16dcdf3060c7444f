#include "Correlate/Trace.h"

#include "Correlate/Declarations.h"
#include "Facts/Facts.h"
#include "Facts/Symbols.h"

namespace nvplus {

/// `main` for `/tmp/tmpxft_00002111_00000000-6_main.compute_80.ptx`, and for `main.cu.o`.
static string_view stemOfWorkFile(string_view path) {
  const string_view name = fileName(path);
  return before(name.starts_with("tmpxft_") ? after(after(name, "-"), "_") : name, ".");
}

string sourceOf(const Message &message, Context &context) {
  Words sources = context.invocation.inputs();
  std::erase_if(sources, [](const string &file) { return !isSourceFile(file); });
  if (isSourceFile(message.unit) && context.isUserFile(message.unit) && message.tool != Tool::Linker) {
    // A compiler cache may have been given another path to it.
    const auto given =
        std::ranges::find_if(sources, [&](const string &each) { return isSameFile(each, message.unit); });
    return given == sources.end() || context.kind == Context::Log ? message.unit : *given;
  }
  Words workFiles = {message.unit};
  append(workFiles, quotedParts(message.text));
  for (const string &file : workFiles)
    for (const string &source : sources)
      if (containsAny(file, {".", "tmpxft_"}) && stemOfWorkFile(file) == stemOfWorkFile(source))
        return source;
  const bool linksObjects = message.tool == Tool::Linker || message.tool == Tool::Nvlink;
  return sources.size() == 1 && !linksObjects ? sources[0] : "";
}

string userNameOfWorkFile(const string &file, Context &context) {
  if (!contains(file, "tmpxft_"))
    return file;
  const string source = sourceOf({.tool = Tool::Linker, .unit = file}, context);
  return source.empty() ? string(stemOfWorkFile(file)) + ".cu" : source;
}

/// The places that include a header, the innermost first.
static vector<Location> includeChainIn(string_view preprocessed, const string &header) {
  vector<Location> open = {{}};
  for (const string_view line : splitLines(preprocessed)) {
    const optional<LineMarker> marker = LineMarker::parse(line);
    if (!marker) {
      ++open.back().line;
      continue;
    }
    if (marker->entersFile && marker->path() == header)
      return {open.rbegin(), open.rend()};
    if (marker->entersFile)
      open.emplace_back();
    else if (marker->leavesFile && open.size() > 1)
      open.pop_back();
    open.back() = {marker->path(), marker->line};
  }
  return {};
}

/// The use of a missing symbol, in the function that the linker names.
static optional<Location> traceReference(const Message &message, const string &symbol, Context &context) {
  const string source = sourceOf(message, context), name(afterLast(qualifiedName(symbol), "::"));
  for (const UserDeclaration &caller : findFunction(context, qualifiedName(message.caller))) {
    const size_t use = findTokens(caller.body, {name});
    if (use != npos && (!isSourceFile(caller.file) || caller.file == source))
      return placeOf(caller.body[use], caller.file);
  }
  return {};
}

/// Nothing if there are several to choose from.
static optional<Location> traceFunction(const string &signature, bool wantsDefinition, Context &context) {
  vector<UserDeclaration> found = findFunction(context, qualifiedName(signature));
  std::erase_if(found, [&](const UserDeclaration &each) { return each.body.empty() == wantsDefinition; });
  if (found.size() != 1)
    return {};
  return found[0].place();
}

/// ptxas and the linkers name a symbol and no line.
static optional<Location> traceSymbol(const Message &message, Context &context) {
  const Fact fact = factOf(message);
  if (const auto *missing = std::any_cast<UndefinedSymbol>(&fact))
    return traceReference(message, missing->symbol, context);
  if (const auto *missing = std::any_cast<UnresolvedDeviceFunction>(&fact))
    return traceFunction(missing->symbol, false, context);
  if (const auto *missing = std::any_cast<UndefinedDeviceSymbol>(&fact))
    return traceFunction(missing->symbol, false, context);
  for (const string &quoted : quotedParts(message.text))
    if (quoted.starts_with("_Z"))
      return traceFunction(quoted, true, context);
  return {};
}

static optional<Location> firstOfUser(const vector<Location> &places, Context &context) {
  for (const Location &place : places)
    if (place.isKnown() && context.isUserFile(place.file))
      return place;
  return {};
}

optional<Location> userPlaceOf(const Message &message, Context &context) {
  vector<Location> places = {message.location};
  for (const Note &use : message.expansions)
    places.push_back(use.location);
  for (const Note &frame : message.instantiations)
    places.push_back(frame.location);
  append(places, message.includes);
  if (const optional<Location> place = firstOfUser(places, context))
    return place;

  if (message.tool == Tool::Ptxas || message.tool == Tool::Nvlink || message.tool == Tool::Linker)
    return traceSymbol(message, context);
  // The front end does not say how it got to a header, and gcc cannot once the front end has printed the code again.
  if (message.isError() && message.location.isKnown() && message.includes.empty())
    return firstOfUser(includeChainIn(context.preprocessed(sourceOf(message, context)), message.location.file),
                       context);
  return {};
}

optional<Location> traceInstruction(const Message &message, string_view instruction, optional<Architecture> target,
                                    Context &context) {
  const vector<string_view> lines = splitLines(context.ptxWithLines(sourceOf(message, context), target));
  std::map<string, string> files;
  for (string_view line : lines)
    if (line = trim(line); consume(line, ".file") && !quotedParts(line).empty())
      files[string(leadingIdentifier(trim(line)))] = quotedParts(line)[0];

  optional<Location> place;
  for (const string_view line : lines) {
    const Words words = split(replaceAll(line, "\t", " "), ' ');
    const bool isPlace = words.size() > 2 && words[0] == ".loc";
    if (isPlace && context.isUserFile(files[words[1]]))
      place = {files[words[1]], toNumber(words[2]).value_or(0)};
    if (!isPlace && containsWord(line, instruction))
      break;
    if (line.data() == lines.back().data())
      return {};
  }
  if (!place)
    return {};
  // PTX has absolute paths.
  for (const string &file : context.userFiles())
    if (absolutePath(file) == absolutePath(place->file))
      place->file = file;
  return place;
}

} // namespace nvplus
