#include "Pipeline/LogReader.h"

#include "Correlate/Locate.h"
#include "Facts/Facts.h"
#include "Facts/KnownTexts.h"
#include "Parse/FailureLines.h"
#include "Review/OpenCause.h"
#include "Rules/Rules.h"
#include "Support/PhraseSet.h"

#include <llvm/ADT/Hashing.h>

namespace nvplus {

static constexpr size_t mostErrors = 2000, mostWarnings = 1000, mostBytesOfAKind = size_t{6} << 20, mostJobs = 16;
static constexpr size_t mostHints = 20;

LogReader::LogReader(bool assumesWindows)
    : cleaner_([this](string_view line, unsigned job) { takeLine(line, job); }),
      failures_([this](Message &&reason) { keep(std::move(reason)); }, statesFailure) {
  context_.assumesWindows = assumesWindows;
}

Parser &LogReader::parserOf(unsigned job) {
  if (!parsers_.contains(job) && parsers_.size() >= mostJobs) {
    parsers_.begin()->second.flush();
    parsers_.erase(parsers_.begin());
  }
  return parsers_.try_emplace(job, [this](Message &&message) { takeMessage(std::move(message)); }).first->second;
}

/// Most lines of a log say nothing that is of use here, which one pass over them shows.
static bool isDull(string_view line) {
  static const PhraseSet signs = [] {
    Words phrases = signsOfFailureLines();
    append(phrases, signsOfStatedFailures());
    append(phrases, LogContext::signsOfUse());
    phrases.emplace_back(": warning");
    return PhraseSet(phrases);
  }();
  return !signs.isAnyIn(line);
}

void LogReader::takeLine(string_view line, unsigned job) {
  ++lineCount_;
  // Another job's progress can come in the middle of a message, and must not end it.
  if (startsWithAny(line, {"[", "make", "gmake", "ninja:", "FAILED:"})) {
    if (isDull(line))
      return takeDullLine(line);
    if (!containsAny(line, {": error", ": warning", "[end of output]", "*** "}))
      return takeOtherLine(line);
  }
  Parser &parser = parserOf(job);
  if (const string_view text = trim(line); isSourceFile(text) && !contains(text, " ")) { // as cl.exe announces a file
    parser.flush();
    return parser.setUnit(string(text));
  }
  parser.feed(line_.assign(line).append("\n"));
  if (!cleaner_.isInCmakeError())
    failures_.endCmakeError();
}

void LogReader::takeDullLine(string_view line) {
  context_.remember(line);
  failures_.feedDullLine(line);
}

void LogReader::takeOtherLine(string_view line) {
  if (isDull(line))
    return takeDullLine(line);
  // MSBuild's report of a failed command quotes that command.
  if (context_.observe(trim(line)) && !contains(line, "MSB3721"))
    return failures_.feedCommand(line);
  failures_.feed(line);
  if (failures_.hasStatedFailure())
    context_.noteFailure();
  if (hints_.size() < mostHints && !isProgress(trim(line)) && !failures_.isInTraceback() && !has(hints_, trim(line)) &&
      hintsAtFailure(line))
    hints_.emplace_back(trim(line));
}

void LogReader::takeMessage(Message &&message) {
  if (message.tool == Tool::None) {
    for (const string_view line : splitLines(message.raw))
      takeOtherLine(line);
    return;
  }
  context_.remember(before(message.raw, "\n  "));
  if (message.code == "MSB3721" && context_.observe(message.text))
    for (auto earlier = messages_.rbegin(); earlier != messages_.rend(); ++earlier) {
      if (context_.hasCommand(earlier->command))
        break;
      if (context_.latestCommandNames(*earlier))
        earlier->command = context_.originOf(*earlier);
    }
  if (message.isSummary)
    return failures_.noteSummary(message);
  if (message.isError())
    failures_.noteReason();
  if (message.severity != Severity::Note)
    keep(std::move(message));
}

void LogReader::keep(Message &&message) {
  Tally &tally = message.isError() ? errors_ : warnings_;
  const bool isFull = tally.kept >= (message.isError() ? mostErrors : mostWarnings) || tally.bytes > mostBytesOfAKind;
  if (message.isError())
    context_.noteFailure();
  message.command = context_.originOf(message);
  // The same words from another toolkit may have another cause.
  const size_t identity = llvm::hash_combine(message.identity(), context_.versionOf(message.command));
  if (const auto known = indexOf_.find(identity); known != indexOf_.end()) {
    ++messages_[known->second].count;
    return;
  }
  if (isFull) {
    ++tally.dropped;
    return;
  }
  ++tally.kept;
  tally.bytes += message.raw.size();
  indexOf_[identity] = messages_.size();
  messages_.push_back(std::move(message));
}

/// Scripts try things that may fail. Their messages count unless the build says that it has succeeded since.
void LogReader::dropWhatWasOvercome() {
  // The output of `run` is read only when its command has failed.
  if (context_.isUnderRun || !failures_.endsInSuccess())
    return;
  errors_.kept -=
      std::erase_if(messages_, [](const Message &each) { return each.isError() && each.tool == Tool::Program; });
  indexOf_.clear();
}

/// A log without a reason that we know is left with the statement that it failed, and with its hints.
void LogReader::keepWhatExplainsFailure() {
  const auto namesCause = [&](const Message &error) {
    const optional<KnownText> known = findKnownText(error, [&](string_view text) { return context_.mentions(text); });
    return error.isError() && ((known && !known->row->isLastResort) || factOf(error).has_value());
  };
  const auto isOfCompiler = [](const Message &each) { return each.isError() && each.tool != Tool::Program; };
  if (std::ranges::any_of(messages_, isOfCompiler) || std::ranges::any_of(messages_, namesCause))
    return;
  optional<Message> failure = failures_.failure();
  // People often paste no more than the one line.
  const bool isOnlyLine = lineCount_ == 1 && !hints_.empty() && !contains(toLower(hints_[0]), "warn");
  const bool hasFailed = failure || errors_.kept > 0 || isOnlyLine;
  for (const string &hint : hasFailed && !(failure && namesCause(*failure)) ? hints_ : Words()) {
    Message message{.tool = Tool::Program, .severity = Severity::Error, .text = hint, .raw = hint + "\n"};
    if (!namesCause(message))
      continue;
    if (errors_.kept == 0 && failure && failure->text != hint)
      message.raw += failure->raw;
    return keep(std::move(message));
  }
  if (failure && errors_.kept == 0)
    keep(std::move(*failure));
}

vector<Diagnostic> LogReader::finish() {
  cleaner_.finish();
  for (auto &[job, parser] : parsers_)
    parser.flush();
  failures_.finish();
  dropWhatWasOvercome();
  keepWhatExplainsFailure();
  context_.finish();
  vector<Diagnostic> diagnostics = diagnose(messages_, context_);
  std::stable_partition(diagnostics.begin(), diagnostics.end(),
                        [](const Diagnostic &each) { return each.severity != Severity::Error; });

  if (const optional<string> text = wayToFindCause(diagnostics, context_))
    diagnostics.push_back(plainLine(fmt::format("nvcc-plus: note: {}\n", *text)));
  const auto notice = [&](size_t count, const string &text) {
    if (count)
      diagnostics.push_back(plainLine(fmt::format("nvcc-plus: note: {} {}\n", count, text)));
  };
  notice(cleaner_.cutLines(), fmt::format("lines were cut at {} KiB", longestLogLine >> 10));
  notice(warnings_.dropped,
         fmt::format("more warnings follow the first {} different ones, and are not shown", warnings_.kept));
  notice(errors_.dropped,
         fmt::format("more errors follow the first {} different ones, and are not shown", errors_.kept));
  return diagnostics;
}

} // namespace nvplus
