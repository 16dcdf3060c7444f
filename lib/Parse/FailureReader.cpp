#include "Parse/FailureReader.h"

#include "Parse/FailureLines.h"
#include "Parse/NvccTrace.h"

#include <utility>

namespace nvplus {

static size_t indentOf(string_view line) { return line.size() - trimLeft(line).size(); }

static Message messageOf(string_view text, string_view program) {
  if (!program.empty())
    consume(text, "error: ");
  return {.tool = Tool::Program, .severity = Severity::Error, .text = string(text), .program = string(program)};
}

void FailureReader::feedDullLine(string_view line) {
  const bool awaitsSuccess = !failure_ && (hasOpenReason_ || !suspects_.empty());
  if (pending_ || tracebackIndent_ || (awaitsSuccess && reportsSuccess(line)))
    feed(line);
  else if (!isProgress(trim(line)))
    remember(line);
  else
    endsWithRecent_ = false;
}

void FailureReader::feed(string_view line) {
  const string_view text = trim(line);
  endsWithRecent_ = false;
  if (continueTraceback(line))
    return;
  if (isKnownReason_(text)) {
    noteReason();
    tracebackIndent_.reset();
    return takeReason(messageOf(text, ""), line);
  }
  if (reportsSuccess(text)) {
    finish();
    suspects_.clear();
    hasOpenReason_ = false;
    return;
  }
  if (text.ends_with("(ignored)") && !suspects_.empty())
    suspects_.pop_back();
  if (continuePending(line) || isProgress(text))
    return;
  const bool endsTraceback = std::exchange(tracebackIndent_, std::nullopt).has_value();
  const optional<FailureLine> read = readFailureLine(text, endsTraceback);
  if (!read)
    noteIfSuspect(text);
  if (!read)
    return remember(line);
  if (read->meaning == Meaning::Harmless)
    return;

  Message message = messageOf(read->text, read->program);
  if (read->place.isKnown())
    message.location = read->place;
  message.raw = string(line) + "\n";
  if (read->meaning == Meaning::Reason) {
    takeReason(std::move(message), line);
  } else if (read->meaning == Meaning::ReasonFollows) {
    pending_ = std::move(message);
    pendingIndent_ = indentOf(line);
  } else {
    takeFailure(std::move(message), read->meaning == Meaning::Failure);
  }
}

void FailureReader::noteIfSuspect(string_view text) {
  constexpr size_t mostSuspects = 3;
  if (!soundsLikeFailure(text))
    return;
  // The first is most often the cause, and the last ones lie nearest to the failure.
  if (suspects_.size() == mostSuspects)
    suspects_.erase(suspects_.begin() + 1);
  addOnce(suspects_, string(text));
}

/// Takes the frames of a Python traceback. The line after them names the exception.
bool FailureReader::continueTraceback(string_view line) {
  const string_view text = trim(line);
  if (text == tracebackStart) {
    finish();
    tracebackIndent_ = indentOf(line);
    // What a failed command printed comes before the traceback of the script that ran it.
    takeFailure(messageOf(text, "Python"), !recent_.empty());
    return true;
  }
  if (!tracebackIndent_)
    return false;
  // Forums take the indentation off.
  const bool followsFrame = !recent_.empty() && recent_.back().starts_with("File \"") && !isPythonException(text);
  const bool isFrame = indentOf(line) > *tracebackIndent_ || text.starts_with("File \"") || followsFrame;
  if (isFrame)
    remember(line);
  return isFrame;
}

bool FailureReader::continuePending(string_view line) {
  constexpr size_t mostDetails = 5;
  if (!pending_)
    return false;
  const bool isFirst = pending_->details.empty();
  if (!isFirst && (indentOf(line) <= pendingIndent_ || pending_->program != "CMake")) {
    finish();
    return false;
  }
  if (pending_->details.size() <= mostDetails && !isTraceLine(trim(line))) {
    pending_->details.emplace_back(trim(line));
    pending_->raw.append(line).append("\n");
  }
  return true;
}

void FailureReader::finish() {
  if (!pending_)
    return;
  Message message = std::move(*std::exchange(pending_, std::nullopt));
  if (!message.details.empty()) {
    const string lead = message.program == "CMake" ? "" : message.text + " ";
    message.text = lead + message.details.front();
    message.details.erase(message.details.begin());
  }
  hasOpenReason_ = true;
  sink_(std::move(message));
}

void FailureReader::noteReason() {
  if (pending_)
    takeFailure(std::move(*std::exchange(pending_, std::nullopt)), false);
}

void FailureReader::endCmakeError() {
  if (pending_ && pending_->program == "CMake" && !pending_->details.empty())
    finish();
}

void FailureReader::noteSummary(const Message &summary) {
  if (!summary.isError() && !containsAny(summary.text, {"error", "terminated"}))
    return;
  Message failure = summary;
  failure.severity = Severity::Error;
  failure.isSummary = false;
  takeFailure(std::move(failure), true);
}

void FailureReader::takeReason(Message message, string_view line) {
  hasOpenReason_ = true;
  message.raw = string(line) + "\n";
  sink_(std::move(message));
}

void FailureReader::takeFailure(Message message, bool followsItsReason) {
  if (message.raw.empty())
    message.raw = message.text + "\n";
  if (!failure_ || failure_->text == tracebackStart)
    failure_ = std::move(message);
  if (followsItsReason && !linesBeforeFailure_)
    linesBeforeFailure_.emplace(recent_.begin(), recent_.end());
}

void FailureReader::remember(string_view line) {
  constexpr size_t mostLines = 3;
  endsWithRecent_ = true;
  recent_.emplace_back(trim(line));
  if (recent_.size() > mostLines)
    recent_.pop_front();
}

optional<Message> FailureReader::failure() const {
  Words lines = suspects_;
  if (!failure_ && lines.empty() && endsWithRecent_ && soundsLikeRefusal(recent_.back()))
    lines = {recent_.back()};
  if (!failure_ && lines.empty())
    return {};
  Message message = failure_.value_or(Message());
  string_view lead = "no known reason is in the log; near this it has";
  if (failure_) {
    for (const string &line : linesBeforeFailure_.value_or(Words(recent_.begin(), recent_.end())))
      addOnce(lines, line);
  } else {
    message = messageOf(lines.front(), "");
    message.raw = lines.front() + "\n";
    message.notes.push_back({{}, "the log has no failure of a known kind; this is the likeliest line"});
    lines.erase(lines.begin());
    lead = "it also has";
  }
  for (const string &line : lines)
    message.notes.push_back({{}, fmt::format("{}: {}", std::exchange(lead, "and then"), line)});
  return message;
}

} // namespace nvplus
