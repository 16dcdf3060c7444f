#include "Advice/Case.h"

#include "Correlate/Details.h"
#include "Correlate/Locate.h"
#include "Correlate/Trace.h"

namespace nvplus {

Case::Case(Explanation &explanation, const Fact &fact, const vector<Stated> &all, Prover &prover, Context &context)
    : context(context), explanation_(explanation), diagnostic_(explanation.diagnostic), message_(*explanation.message),
      fact_(fact), all_(all), prover_(prover) {}

optional<KnownText> Case::knownText() const {
  return findKnownText(message_, [&](string_view text) { return context.mentions(text); });
}

bool Case::isFirstError() const {
  const auto first = std::find_if(all_.begin(), all_.end(), [&](const Stated &each) {
    return each.message->isError() && areOfSameRun(message_, *each.message);
  });
  return first != all_.end() && first->message == &message_;
}

bool Case::isInGeneratedHostCode() const { return contains(message_.raw, "cudafe1"); }

bool Case::isInstantiatedByUser() const {
  const vector<Note> &frames = message_.instantiations;
  return std::any_of(frames.begin(), frames.end(),
                     [&](const Note &frame) { return context.isUserFile(frame.location.file); });
}

string Case::entryPoint() const {
  const vector<Note> &frames = message_.instantiations;
  for (size_t index = 0; index < frames.size(); ++index) {
    if (!frames[index].location.isSameLine(place()))
      continue;
    // gcc names at each place the function that it lies in, so the one called is a frame earlier.
    const bool namesCaller = tool() == Tool::Host && index > 0;
    if (const Words quoted = quotedParts(frames[namesCaller ? index - 1 : index].text); !quoted.empty())
      return qualifiedName(before(quoted[0], " [with"));
  }
  return "";
}

const Library *Case::libraryInvolved() const {
  string text = message_.wholeText();
  for (const Note &note : message_.notes)
    text += " " + note.text;
  std::replace_if(
      text.begin(), text.end(), [](char c) { return !isIdentifierChar(c) && c != ':'; }, ' ');
  for (const string &name : split(text, ' '))
    if (const Library *library = libraryOfName(name))
      return library;
  return nullptr;
}

string Case::source() const { return sourceOf(message_, context); }
string Case::object() const { return userNameOfWorkFile(message_.unit, context); }

Tokens Case::line() {
  if (!context.lineAt(place()).empty())
    return context.sourceFile(place().file).line(place().line);
  if (excerpt_.empty() && place().isSameLine(reportedAt()))
    excerpt_ = tokenize({message_.excerpt});
  return excerpt_;
}

const Token *Case::markedToken() {
  const bool hasColumn = message_.caret || reportedAt().column;
  if (!hasColumn || diagnostic_.sourceLine.empty() || !place().isSameLine(reportedAt()))
    return nullptr;
  for (const Token &token : line())
    if (token.column <= place().column && place().column < token.endColumn())
      return &token;
  return nullptr;
}

void Case::report(string_view code, string headline) {
  explanation_.isByRule = true;
  diagnostic_.code = code;
  diagnostic_.isGuess = containsWord(headline, "probably");
  diagnostic_.message = std::move(headline);
  diagnostic_.isVerbatim = false;
  diagnostic_.said.clear();
  if (!contains(diagnostic_.message, quotationOf(message_)))
    diagnostic_.said.push_back(quotationOf(message_));
  diagnostic_.notes = trailOf(message_, place(), context);
  std::erase_if(diagnostic_.notes, [&](const Note &each) { return each.location.isSameLine(place()) && place().line; });
}

void Case::keepHeadline(string_view code) {
  explanation_.isByRule = true;
  diagnostic_.code = code;
  diagnostic_.isGuess = true;
  // These words are about code that nvcc has written, which nobody would know without the tool's name.
  if (tool() == Tool::Ptxas || tool() == Tool::Nvlink)
    diagnostic_.message.insert(0, diagnostic_.speaker + ": ");
  diagnostic_.isVerbatim = false;
}

void Case::guess(string_view code, const string &cause, const string &check) {
  constexpr size_t longestLead = 80;
  const bool leadsWithOwnWords = quotationOf(message_).size() <= longestLead;
  report(code, fmt::format("{}, probably because {}", leadsWithOwnWords ? quotationOf(message_) : "this fails", cause));
  note("to check: " + check);
}

void Case::noteIncludes() {
  if (isInstantiatedByUser())
    return;
  for (const Location &include : message_.includes)
    if (context.isUserFile(include.file) && !include.isSameLine(place()))
      note("included from here", include);
}

void Case::pointAt(string_view word) { nvplus::pointAt(diagnostic_, word); }
void Case::moveTo(const Location &place) { nvplus::moveTo(diagnostic_, place, context); }

void Case::moveToInstruction(string_view instruction, optional<Architecture> target) {
  if (const optional<Location> traced = traceInstruction(message_, instruction, target, context))
    moveTo(*traced);
}

void Case::removePlace() {
  diagnostic_.location = {};
  diagnostic_.sourceLine.clear();
  diagnostic_.length = 1;
  diagnostic_.notes.clear();
}

void Case::suggest(Suggestion suggestion) {
  if (suggestion.sets.empty())
    suggestion.sets = suggestion.flags.empty() && suggestion.change ? suggestion.change->added : suggestion.flags;
  explanation_.suggestions.push_back(std::move(suggestion));
}

void Case::offerCure(Cure cure) {
  if (!explanation_.cure)
    explanation_.cure = std::move(cure);
}

void Case::advise(string text, Claim claim, Words flags) {
  suggest({.text = std::move(text), .flags = std::move(flags), .claim = claim});
}

void Case::suggestEdits(string text, vector<Replacement> edits, Claim claim) {
  if (edits.empty())
    return advise(std::move(text));
  suggest({.text = std::move(text), .change = Change{.edits = std::move(edits)}, .claim = claim});
}

} // namespace nvplus
