#include "Proof/Folding.h"

#include "Correlate/Details.h"
#include "Correlate/Locate.h"

#include <set>

namespace nvplus {

static void absorb(Explanation &leader, Explanation &follower) {
  follower.isFolded = true;
  leader.diagnostic.original += follower.diagnostic.original;
}

/// Equal for two explanations that read the same, down to the place that the tool gave.
static string repeatKeyOf(const Explanation &explanation) {
  const Message &message = *explanation.message;
  const Diagnostic &diagnostic = explanation.diagnostic;
  string key = fmt::format("{} {} {}:{} {}:{} {}", diagnostic.code, diagnostic.message, diagnostic.location.file,
                           diagnostic.location.line, message.location.file, message.location.line,
                           diagnostic.location.isKnown() ? message.ptxLine : 0);
  for (const Suggestion &suggestion : explanation.suggestions)
    key += suggestion.text;
  return key;
}

void foldRepeats(vector<Explanation> &explanations) {
  std::map<string, Explanation *> leaders;
  // An error is never shown as part of a warning.
  for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note})
    for (Explanation &explanation : explanations) {
      if (!explanation.isByRule || explanation.diagnostic.severity != severity)
        continue;
      const auto [entry, isFirst] = leaders.try_emplace(repeatKeyOf(explanation), &explanation);
      if (isFirst)
        continue;
      Explanation &leader = *entry->second;
      absorb(leader, explanation);
      for (const string &words : explanation.diagnostic.said)
        addOnce(leader.diagnostic.said, words);
      for (const Note &note : explanation.diagnostic.notes)
        addOnce(leader.diagnostic.notes, note);
      if (leader.message->command != explanation.message->command)
        leader.diagnostic.count += explanation.diagnostic.count;
    }
}

/// Equal for two explanations that give the same advice.
static string adviceKeyOf(const Explanation &explanation) {
  return explanation.diagnostic.code + (explanation.suggestions.empty() ? "" : explanation.suggestions[0].text);
}

static string noteOnFolded(const Explanation &folded, const Explanation &leader) {
  if (folded.diagnostic.message == leader.diagnostic.message)
    return "also here";
  return "also: " + (folded.isByRule ? folded.diagnostic.message : quotationOf(*folded.message));
}

void foldWhatIsCured(Explanation &leader, vector<Explanation> &explanations, Context &context) {
  constexpr size_t mostPlaces = 3;
  if (!leader.proof.after)
    return;
  size_t errors = 0;
  vector<Note> places;
  for (Explanation &other : explanations) {
    const Message &message = *other.message;
    const bool hasOwnAdvice = other.isByRule && adviceKeyOf(other) != adviceKeyOf(leader);
    if (&other == &leader || other.isFolded || message.isSummary || hasOwnAdvice ||
        !areOfSameRun(*leader.message, message) || leader.proof.on(message) != Verdict::Cleared)
      continue;
    absorb(leader, other);
    if (!message.isError())
      continue;
    ++errors;
    const Location &place = other.diagnostic.location;
    const auto isThere = [&](const Note &note) { return note.location.isSameLine(place); };
    if (places.size() < mostPlaces && context.isUserFile(place.file) && !place.isSameLine(leader.diagnostic.location) &&
        std::none_of(places.begin(), places.end(), isThere))
      places.push_back({place, noteOnFolded(other, leader)});
  }
  if (!errors)
    return;
  append(leader.diagnostic.notes, places);
  string text = fmt::format("{} more errors have the same cause: the fix clears them too", errors);
  if (errors == 1)
    text = "1 more error has the same cause: the fix clears it too";
  leader.diagnostic.notes.push_back({{}, text});
}

static bool isInLibrary(const Message &message, Context &context) {
  return message.location.isKnown() && !context.isUserFile(message.location.file);
}

/// Puts the tool's own words in place of a rule's, which would only repeat an earlier headline.
static void reduceToOwnWords(Explanation &explanation, Context &context) {
  const Message &message = *explanation.message;
  Diagnostic reduced = locate(message, context);
  if (!reduced.location.isSameLine(message.location))
    reduced.message += fmt::format(" (at line {} of {})", message.location.line, fileName(message.location.file));
  reduced.original = explanation.diagnostic.original;
  reduced.isVerbatim = false;
  explanation.diagnostic = std::move(reduced);
}

namespace {
/// The errors inside libraries that one line of the user's has led to.
struct Flood {
  size_t shown = 0;
  Diagnostic *lastShown = nullptr;
};
} // namespace

void abbreviate(vector<Explanation> &explanations, Context &context) {
  constexpr size_t mostShownOfFlood = 4;
  std::set<string> adviceGiven;
  std::map<string, Flood> floods;
  for (Explanation &explanation : explanations) {
    const Message &message = *explanation.message;
    Diagnostic &diagnostic = explanation.diagnostic;
    if (explanation.isFolded || message.isSummary || message.tool == Tool::None)
      continue;
    context.turnTo(message);
    const string advice = fmt::format("{} {}", nameOf(message.severity), adviceKeyOf(explanation));
    const bool repeatsAdvice = explanation.isByRule && !adviceGiven.insert(advice).second;
    if (repeatsAdvice)
      diagnostic.prominence = Prominence::OneLine;
    if (!message.isError() || !isInLibrary(message, context))
      continue;

    const Location &place = diagnostic.location;
    const string origin = context.isUserFile(place.file) ? fmt::format("{}:{}", place.file, place.line) : message.unit;
    // A flood starts with an error that has advice.
    if (explanation.isByRule && (!repeatsAdvice || !floods.contains(origin))) {
      floods[origin] = {1, &diagnostic};
      continue;
    }
    const auto flood = floods.find(origin);
    if (flood == floods.end())
      continue;
    reduceToOwnWords(explanation, context);
    if (flood->second.shown < mostShownOfFlood) {
      diagnostic.prominence = Prominence::OneLine;
      flood->second = {flood->second.shown + 1, &diagnostic};
    } else {
      diagnostic.prominence = Prominence::Counted;
      ++flood->second.lastShown->leftOutAfter;
    }
  }
}

} // namespace nvplus
