#include "Repairs/HostCheck.h"

#include "Repairs/HeaderRepair.h"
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
  // The assembler spells the word so, and a check of the syntax never gets that far.
  if (error.tool == Tool::Host && contains(error.raw, ": Error: "))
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

HostCheck::HostCheck(const Attempt &attempt, Trials &trials) {
  if (!frontEndWillRun(attempt.plan) || !attempt.hasError(couldBeFaultOfNvcc))
    return;
  for (const string &source : attempt.plan.invocation.cudaSources())
    ask(attempt.plan, source, trials);
  for (const Message &error : attempt.held)
    if (acceptsCodeOf(error))
      errorsInValidCode.push_back(error);
}

void HostCheck::ask(const Plan &plan, const string &source, Trials &trials) {
  Trial trial{
      .change = asPlainCxx(plan.request.invocation), .source = source, .phase = {"-E"}, .purpose = Purpose::HostCheck};
  append(trial.change.added, {"-U__NVCC__", "-Xcompiler", "-w"});
  trial.change.hostCompiler = plan.toolchain.host->path;
  const TrialRun *preprocessed = trials.tryOut(trial);
  trial.phase = {"-c", "-Xcompiler", "-fsyntax-only"};
  const TrialRun *compiled = preprocessed && preprocessed->succeeded ? trials.tryOut(trial) : nullptr;
  const auto givesUp = [](const Message &each) { return containsAny(each.raw, {"fatal error", "bailing out"}); };
  if (!compiled || std::ranges::any_of(compiled->messages, givesUp))
    return;
  for (const Message &message : compiled->messages)
    if (message.isError())
      errors_.push_back(message);

  std::map<string_view, std::set<unsigned>> lines;
  Scanner scanner(preprocessed->written);
  for (Lexeme lexeme = scanner.next(); lexeme.kind != Lexeme::End; lexeme = scanner.next())
    if (lexeme.isCode())
      lines[scanner.marker().file].insert(scanner.line());
  for (auto &[file, numbers] : lines)
    linesRead_[realPath(LineMarker{.file = file}.path())].merge(numbers);
}

bool HostCheck::rejectsLine(const Location &place) const {
  return std::any_of(errors_.begin(), errors_.end(),
                     [&](const Message &each) { return each.location.isSameLine(place); });
}

bool HostCheck::acceptsCodeOf(const Message &error) const {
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
