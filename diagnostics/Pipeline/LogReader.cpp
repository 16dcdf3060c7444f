#include "Pipeline/LogReader.h"

#include "Correlate/Locate.h"
#include "Parse/ProgramErrors.h"
#include "Rules/Rules.h"

namespace nvplus {

static constexpr size_t mostErrors = 2000, mostWarnings = 1000, mostBytesOfAKind = size_t{6} << 20, mostJobs = 16;

LogReader::LogReader() : cleaner_([this](string_view line, unsigned job) { takeLine(line, job); }) {}

Parser &LogReader::parserOf(unsigned job) {
  if (!parsers_.contains(job) && parsers_.size() >= mostJobs) {
    parsers_.begin()->second.flush();
    parsers_.erase(parsers_.begin());
  }
  return parsers_.try_emplace(job, [this](Message &&message) { takeMessage(std::move(message)); }).first->second;
}

void LogReader::takeLine(string_view line, unsigned job) {
  // Another job's progress can come in the middle of a message, and must not end it.
  if (startsWithAny(line, {"[", "make", "gmake", "ninja:", "FAILED:"}) &&
      !containsAny(line, {": error", ": warning"})) {
    if (optional<Message> error = context_.observe(line) ? std::nullopt : parseProgramError(line))
      takeMessage(std::move(*error));
    return;
  }
  Parser &parser = parserOf(job);
  if (const string_view text = trim(line); isSourceFile(text) && !contains(text, " ")) { // as cl.exe announces a file
    parser.flush();
    return parser.setUnit(string(text));
  }
  parser.feed(line_.assign(line).append("\n"));
}

void LogReader::takeMessage(Message &&message) {
  if (message.tool == Tool::None) {
    optional<Message> error = context_.observe(trim(message.raw)) ? std::nullopt : parseProgramError(message.raw);
    if (!error)
      return;
    error->raw = message.raw;
    message = std::move(*error);
  }
  if (message.code == "MSB3721" && context_.observe(message.text))
    for (auto earlier = messages_.rbegin(); earlier != messages_.rend() && !earlier->command; ++earlier)
      if (context_.latestCommandNames(*earlier))
        earlier->command = context_.commandOf(*earlier);
  if ((message.isSummary && message.tool != Tool::Linker) || message.severity == Severity::Note)
    return;
  if (context_.buildSystem == BuildSystem::Unknown && contains(message.raw, ".vcxproj"))
    context_.buildSystem = BuildSystem::VisualStudio;

  const size_t identity = message.identity();
  if (const auto known = indexOf_.find(identity); known != indexOf_.end()) {
    ++messages_[known->second].count;
    return;
  }
  Tally &tally = message.isError() ? errors_ : warnings_;
  if (tally.kept >= (message.isError() ? mostErrors : mostWarnings) || tally.bytes > mostBytesOfAKind) {
    ++tally.dropped;
    return;
  }
  ++tally.kept;
  tally.bytes += message.raw.size();
  context_.observePath(message.location.file);
  message.command = context_.commandOf(message);
  indexOf_[identity] = messages_.size();
  messages_.push_back(std::move(message));
}

vector<Diagnostic> LogReader::finish() {
  cleaner_.finish();
  for (auto &[job, parser] : parsers_)
    parser.flush();
  vector<Diagnostic> diagnostics = diagnose(messages_, context_);
  std::erase_if(diagnostics, [](const Diagnostic &each) { return each.isPlainLine(); });
  std::stable_partition(diagnostics.begin(), diagnostics.end(),
                        [](const Diagnostic &each) { return each.severity != Severity::Error; });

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
