#include "Rules/Case.h"

#include "Parse/Parser.h"
#include "Support/Pattern.h"

namespace nvplus {

optional<Words> Case::match(std::initializer_list<string_view> patterns) const {
  for (const string_view pattern : patterns)
    if (optional<Words> blanks = scan(message.text, pattern))
      return blanks;
  return {};
}

bool Case::isFromSameRun(const Message &other) const {
  const bool areBothNamed = isSourceFile(message.unit) && isSourceFile(other.unit) && message.tool != Tool::Linker;
  return other.tool != Tool::None && other.command == message.command &&
         (!areBothNamed || fileName(other.unit) == fileName(message.unit));
}

bool Case::runMentions(std::initializer_list<string_view> parts) const {
  return std::any_of(batch.begin(), batch.end(),
                     [&](const Message &other) { return containsAny(other.text, parts) && isFromSameRun(other); });
}

void Case::report(string_view code, string headline) {
  isExplained = true;
  // nvcc offers these two flags where they do not help. A rule offers them where they do.
  diagnostic.said = readable(before(before(message.text, " The experimental flag '"), " The nvcc flag '"));
  if (!message.details.empty() && contains(message.details[0], " types are: "))
    diagnostic.said += "; " + readable(message.details[0]);
  diagnostic.code = code;
  diagnostic.message = std::move(headline);
  diagnostic.isVerbatim = false;
  diagnostic.notes.clear();
}

void Case::help(string text, Confidence confidence, Words flags) {
  diagnostic.helps.push_back({std::move(text), {}, confidence, std::move(flags)});
}

void Case::fix(string text, vector<Replacement> replacements, Confidence confidence) {
  // A log shows neither the real line nor its columns.
  if (context.kind == Context::Log || replacements.empty())
    return help(std::move(text));
  diagnostic.helps.push_back({std::move(text), std::move(replacements), confidence});
}

void Case::absorbSameLine() {
  const auto cudaNameIn = [](const Message &each) {
    const Words quoted = quotedParts(each.text);
    const bool isMissing = startsWithAny(each.text, {"identifier ", "no instance of overloaded function "});
    return isMissing && !quoted.empty() && findName(quoted[0]) ? quoted[0] : "";
  };
  // Another missing name of CUDA's is a mistake of its own.
  absorb([=, place = message.location, name = cudaNameIn(message)](const Message &other) {
    return other.location.isSameLine(place) && (name.empty() || isOneOf(cudaNameIn(other), {"", name}));
  });
}

static vector<Message> errorsOf(string_view output) {
  vector<Message> errors;
  Parser parser([&](Message &&message) {
    if (message.isError() && !message.isSummary)
      errors.push_back(std::move(message));
  });
  for (const string_view line : splitLines(output))
    parser.feed(string(line) + "\n");
  parser.flush();
  return errors;
}

static bool holdsError(const vector<Message> &messages, const Message &error) {
  return std::any_of(messages.begin(), messages.end(), [&](const Message &each) {
    return each.location.isSameLine(error.location) && each.text == error.text;
  });
}

Verdict Case::attempt(Trial trial) {
  if (trial.source.empty())
    trial.source = sourceOf(message, context);
  const TrialRun *run = message.isError() ? context.rerun(trial) : nullptr;
  if (!run)
    return Verdict::Unknown;
  const vector<Message> left = run->succeeded ? vector<Message>() : errorsOf(run->output);
  bool isClear = run->succeeded || !left.empty();
  for (const Message &error : left) {
    const bool isNew = !holdsError(batch, error), isHere = error.location.isSameLine(message.location);
    if (isHere && (error.text == message.text || (isNew && error.location.isKnown())))
      return Verdict::Refuted;
    isClear &= !isNew;
  }
  if (!isClear)
    return Verdict::Unknown;
  cured = [left](const Message &other) { return other.isError() && !holdsError(left, other); };
  return Verdict::Verified;
}

bool Case::helpIfItWorks(const string &text, const Trial &trial, const string &rest) {
  const Verdict verdict = attempt(trial);
  if (verdict == Verdict::Refuted)
    return false;
  const string_view step = trial.phase == Trial::DeviceFrontEnd ? "compiling the device code"
                           : trial.phase == Trial::Compile      ? "compiling the file"
                                                                : "running the command";
  const bool isVerified = verdict == Verdict::Verified;
  help(text + (isVerified ? fmt::format(" (verified by {} again)", step) : "") + rest,
       isVerified ? Confidence::Verified : Confidence::Possible, trial.added);
  return true;
}

} // namespace nvplus
