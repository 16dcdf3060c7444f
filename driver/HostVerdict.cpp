#include "driver/HostVerdict.h"

#include "Options/SideEffects.h"
#include "Parse/Parser.h"
#include "Platform/Child.h"
#include "Repairs/Plan.h"
#include "Syntax/Scanner.h"
#include "Views/Stretches.h"

namespace nvplus {

vector<Location> placesOf(const Message &error) {
  vector<Location> places = {error.location};
  for (const Note &frame : error.instantiations)
    places.push_back(frame.location);
  if (error.isFromHostCompiler())
    for (const Note &note : error.notes)
      places.push_back(note.location);
  return places;
}

static bool isInHeader(const Location &place) { return place.isKnown() && !isSourceFile(place.file); }

bool couldBeFaultOfNvcc(const Message &error) {
  const bool isFromCompiler = error.tool == Tool::FrontEnd || error.tool == Tool::Host;
  if (!isFromCompiler || !error.isError() || !error.location.isKnown() || isToolkitHeader(error.location.file))
    return false;
  const bool isPromotedWarning = error.code.starts_with("-Werror") || error.code.ends_with("-D");
  if (isPromotedWarning ||
      containsAny(error.text, {"__host__", "__device__", "__global__", "__shared__", "__constant__", "device code",
                               "device function", "#error", "No such file"}))
    return false;
  if (error.tool == Tool::Host || containsAny(error.text, {"\"__builtin_", "consteval function"}))
    return true;
  return isInHeader(error.location) &&
         !containsAny(readFile(error.location.file).value_or(""), {"__global__", "threadIdx"});
}

HostVerdict::HostVerdict(const Invocation &invocation, const Toolchain &toolchain, Wishes wishes, Cache &cache) {
  const optional<Invocation> harmless = withoutSideEffects(invocation);
  const ScratchFolder scratch;
  if (!harmless || scratch.path().empty())
    return;
  const Replacements dropped = harmless->dropping([](const Argument &argument) {
    return argument.isInput() || argument.hasTrait(Option::Phase | Option::Target) || argument.is(Opt::X) ||
           argument.is(Opt::RelocatableDeviceCode);
  });
  wishes.hostCompiler = toolchain.host->path;
  const string output = joinPath(scratch.path(), "out");
  const auto ask = [&](const string &source, Words flags) {
    append(flags, {"-x", "c++", source, "-o", output, "-include", "cuda_runtime.h", "-U__NVCC__", "-Xcompiler", "-w"});
    const Plan plan = makePlan(harmless->edited(dropped, flags), toolchain.toolkit, wishes, cache);
    Command command = commandFor(toolchain.toolkit.nvcc, plan.invocation);
    for (const string &name : variablesWithSideEffects)
      command.environment[name] = "";
    return capture(command);
  };

  for (const string &source : invocation.cudaSources()) {
    if (!ask(source, {"-E"}).exit.succeeded())
      continue;
    const string preprocessed = readFile(output).value_or("");
    const Captured answer = ask(source, {"-c", "-Xcompiler", "-fsyntax-only"});
    if (answer.exit.timedOut || containsAny(answer.output, {"compilation terminated", "bailing out"}))
      continue;
    noteLinesRead(preprocessed);
    append(errors_, parseMessages(answer.output));
  }
  std::erase_if(errors_, [](const Message &message) { return !message.isError(); });
}

void HostVerdict::noteLinesRead(string_view preprocessed) {
  std::map<string_view, std::set<unsigned>> lines;
  Scanner scanner(preprocessed);
  for (Lexeme lexeme = scanner.next(); lexeme.kind != Lexeme::End; lexeme = scanner.next())
    if (lexeme.isCode())
      lines[scanner.marker().file].insert(scanner.line());
  for (auto &[file, numbers] : lines)
    linesRead_[realPath(LineMarker{.file = file}.path())].merge(numbers);
}

bool HostVerdict::rejectsLine(const Location &place) const {
  return std::any_of(errors_.begin(), errors_.end(),
                     [&](const Message &each) { return each.location.isSameLine(place); });
}

bool HostVerdict::acceptsCodeOf(const Message &error) const {
  const auto read = linesRead_.find(realPath(error.location.file));
  if (!couldBeFaultOfNvcc(error) || read == linesRead_.end())
    return false;
  // What a library does only for nvcc can be misprinted like the rest. A directive leaves no line to see.
  const bool isPrinted = error.isFromHostCompiler() && isInHeader(error.location);
  if (!isPrinted && !read->second.contains(error.location.line) && !contains(error.text, "\"__builtin_"))
    return false;

  // Two compilers may blame one mistake on different lines of the way to it.
  const vector<Location> places = placesOf(error);
  const auto isOnTheWay = [&](const Location &theirs) {
    return std::any_of(places.begin(), places.end(), [&](const Location &ours) {
      return isInHeader(ours) ? isSameFile(ours.file, theirs.file) : ours.isSameLine(theirs);
    });
  };
  return std::none_of(errors_.begin(), errors_.end(), [&](const Message &theirs) {
    return isOnTheWay(theirs.location) ||
           (!theirs.instantiations.empty() && isOnTheWay(theirs.instantiations.back().location));
  });
}

} // namespace nvplus
