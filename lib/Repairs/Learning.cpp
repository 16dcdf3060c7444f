#include "Repairs/Learning.h"

#include "Repairs/FrontEndProbe.h"
#include "Repairs/HostCheck.h"
#include "Syntax/Scanner.h"
#include "Views/Stretches.h"

namespace nvplus {

Lessons keptLessons(const Plan &plan) {
  return Lessons::readFrom(plan.cache->find(pairKey(plan, "lessons")).value_or(Record()));
}

/// A header that is being edited leaves a lesson for each of its versions.
template <class T> static void keepNewest(vector<T> &items) {
  constexpr std::ptrdiff_t most = 500;
  items.erase(items.begin(), items.end() - std::min(most, std::ssize(items)));
}

void keepLessons(const Plan &plan) {
  // Another compile of the build may have learnt something meanwhile.
  plan.cache->forgetLoaded();
  Lessons kept = keptLessons(plan);
  const Lessons &learnt = plan.request.lessons;
  for (const string &header : learnt.headers)
    addOnce(kept.headers, header);
  for (const string &header : learnt.spoiltByMacro)
    addOnce(kept.spoiltByMacro, header);
  for (const string &builtin : learnt.builtins)
    addOnce(kept.builtins, builtin);
  for (const Rejection &rejection : learnt.rejections) {
    std::erase_if(kept.rejections, [&](const Rejection &each) { return each.chain == rejection.chain; });
    kept.rejections.push_back(rejection);
  }
  keepNewest(kept.headers);
  keepNewest(kept.rejections);
  Record record{.evidence = pairEvidence(plan)};
  kept.writeTo(record);
  plan.cache->store(pairKey(plan, "lessons"), record);
}

/// An error's words, and the text of its line.
static string wordingOf(const Message &error) {
  const string source = readFile(error.location.file).value_or("");
  const vector<string_view> lines = splitLines(source);
  const string_view line = error.location.line <= lines.size() ? lines[error.location.line - 1] : "";
  return fmt::format("{}\n{}\n{}\n", replaceAll(error.text, "\"", " "), error.excerpt, line);
}

/// One that is missing can cause any number of errors elsewhere, so these are learnt first and alone.
static bool learnBuiltins(Lessons &lessons, const vector<Message> &errors, const Plan &plan) {
  Words names;
  for (const Message &error : errors) {
    const string wording = error.tool == Tool::FrontEnd ? wordingOf(error) : "";
    Scanner scanner(wording, Scanner::Source);
    for (Lexeme lexeme = scanner.next(); lexeme.kind != Lexeme::End; lexeme = scanner.next())
      if (!has(lessons.builtins, lexeme.text) &&
          startsWithAny(lexeme.text, {"__builtin_", "__is_", "__has_", "__remove_", "__add_", "__type_", "__reference_",
                                      "__decay", "__array_"}))
        addOnce(names, string(lexeme.text));
  }
  const Words unknown = names.empty() ? names : builtinsUnknownToFrontEnd(plan, names);
  append(lessons.builtins, unknown);
  return !unknown.empty();
}

static vector<HeaderLine> chainOf(const Message &error, std::map<string, string> &identities) {
  vector<HeaderLine> chain;
  for (const Location &place : placesOf(error)) {
    if (!place.isKnown() || isToolkitHeader(place.file))
      continue;
    if (!identities.contains(place.file))
      identities[place.file] = identityOfHeader(place.file);
    if (!identities[place.file].empty())
      chain.push_back({identities[place.file], place.line});
  }
  return chain;
}

/// `tried` are the lessons with which the compile has just failed.
static void learnRejection(Lessons &lessons, const Rejection &rejection, const Lessons &tried) {
  constexpr unsigned mostFailedAttempts = 2;
  const auto isSame = [&](const Rejection &each) { return each.chain == rejection.chain; };
  const auto known = std::find_if(lessons.rejections.begin(), lessons.rejections.end(), isSame);
  const auto failed = std::find_if(tried.rejections.begin(), tried.rejections.end(), isSame);
  if (known == lessons.rejections.end())
    lessons.rejections.push_back(rejection);
  else if (failed != tried.rejections.end() && !rejection.isMisprint)
    known->failedAttempts = std::min(failed->failedAttempts + 1, mostFailedAttempts);
}

static bool learnHeaders(Lessons &lessons, const vector<Message> &errors) {
  const Lessons tried = lessons;
  std::map<string, string> identities;
  for (const Message &error : errors) {
    const Rejection rejection{.chain = chainOf(error, identities), .isMisprint = error.tool != Tool::FrontEnd};
    if (rejection.chain.empty())
      continue;
    const string &header = rejection.chain.front().header;
    for (const HeaderLine &place : rejection.chain)
      addOnce(lessons.headers, place.header);
    if (rejection.isMisprint && has(tried.headers, header))
      addOnce(lessons.spoiltByMacro, header);
    // With the hook in place, the toolkit's macro no longer spoils an attribute.
    if (!tried.isEmpty() || !contains(wordingOf(error), "noinline"))
      learnRejection(lessons, rejection, tried);
  }
  return lessons != tried;
}

optional<Lessons> learnFrom(const vector<Message> &errors, Lessons tried, const Plan &plan) {
  try {
    return learnBuiltins(tried, errors, plan) || learnHeaders(tried, errors) ? optional(tried) : std::nullopt;
  } catch (const ProbeFailed &) {
    return {};
  }
}

} // namespace nvplus
