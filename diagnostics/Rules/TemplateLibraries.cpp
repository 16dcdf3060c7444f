// Errors inside Thrust, CUB and libcu++.
#include "Rules/Advice.h"
#include "Rules/Families.h"
#include "Support/Pattern.h"

namespace nvplus {

void libraryNeedsDialect(Case &c) {
  const string_view sign = "requires at least C++";
  const string_view library = templateLibraryOf(c.message.location.file);
  if (library.empty() || !c.message.isError() || !c.mentions({sign}))
    return;
  const string needed(leadingIdentifier(trimLeft(after(c.message.text, sign))));
  const Argument *given = c.context.invocation.last(Opt::Std);
  c.report("NV0707", fmt::format("the {} of {} needs C++{}{}", library, toolkitName(c.context), needed,
                                 given ? fmt::format(", but the command has `-std={}`", given->value) : ""));
  c.diagnostic.said = before(c.diagnostic.said, " Define "); // that macro only hides the check
  const string flag = "-std=c++" + needed;
  c.helpIfItWorks(fmt::format("compile with `{}`", flag),
                  {Trial::DeviceFrontEnd, {flag}, [](const Argument &argument) { return argument.is(Opt::Std); }},
                  c.context.buildSystem == BuildSystem::CMake
                      ? "; in CMake, set `CUDA_STANDARD` and `CXX_STANDARD` to " + needed
                      : "");
  c.group = "dialect";
  c.absorb([](const Message &other) { return !templateLibraryOf(other.location.file).empty(); });
}

/// The library's function or class that the user's line asked for.
static string entryPointOf(const Case &c, const Location &place) {
  string name;
  const vector<Note> &frames = c.message.instantiations;
  for (size_t index = 0; index < frames.size() && name.empty(); ++index)
    if (frames[index].location.isSameLine(place)) {
      // gcc names at each place the function that it lies in, so the one called is a frame earlier.
      const Words quoted = quotedParts(frames[index - (c.message.tool == Tool::Host && index > 0)].text);
      name = quoted.empty() ? "" : qualifiedName(before(quoted[0], " [with"));
    }
  return startsWithAny(name, {"thrust::", "cub::", "cuda::"}) ? fmt::format("`{}`", name) : "";
}

void errorInsideTemplateLibrary(Case &c) {
  const string_view library = templateLibraryOf(c.message.location.file);
  const Location place = c.diagnostic.location;
  const auto leadsHere = [place](const Message &message) {
    return std::any_of(message.instantiations.begin(), message.instantiations.end(),
                       [&](const Note &frame) { return frame.location.isSameLine(place); });
  };
  if (library.empty() || !c.message.isError() || !leadsHere(c.message) || !c.context.isUserFile(place.file))
    return;
  string entry = entryPointOf(c, place);
  pointAt(c.diagnostic, before(afterLast(entry, "::"), "`"));
  entry = entry.empty() ? string(library) : entry;

  const string text = readable(c.message.fullText());
  if (const auto parts = scan(text, R"(no operator "{}" matches these operands; operand types are: {})")) {
    const string &symbol = (*parts)[0];
    const string type = replaceAll(before((*parts)[1], " " + symbol + " "), "const ", "");
    c.report("NV0601", fmt::format("{} needs `operator{}` for `{}`, which has none", entry, symbol, type));
    const bool compares = isOneOf(symbol, {"<", ">", "==", "!="});
    c.help(fmt::format("define `__host__ __device__ {0} operator{1}(const {2} &, const {2} &)`, or pass a {3} as the "
                       "last argument",
                       compares ? "bool" : type, symbol, type, compares ? "comparator" : "function object"),
           Confidence::Placeholders);
  } else {
    c.report("NV0601", fmt::format("{} does not work with these arguments: {}", entry, readable(c.message.text)));
    c.diagnostic.said = c.message.details.empty() ? "" : text;
    c.help("check the types that this line passes, and that a function object's `operator()` takes the elements and is "
           "`__device__` and `const`");
  }
  c.note(fmt::format("reported at line {} of {}; `--plus-format=raw` shows the way there", c.message.location.line,
                     fileName(c.message.location.file)));
  c.absorb([leadsHere](const Message &other) {
    return !templateLibraryOf(other.location.file).empty() && leadsHere(other);
  });
}

} // namespace nvplus
