// Finds what programs other than compilers say when a build or a run fails.
#pragma once

#include "Parse/Message.h"

#include <deque>
#include <functional>

namespace nvplus {

/// Some lines give a reason. Others only state that something failed, and matter if no reason is found.
class FailureReader {
public:
  using Sink = std::function<void(Message &&)>;
  using Filter = std::function<bool(string_view line)>;

  /// The sink gets each reason. `isKnownReason` picks lines that are one, whatever their shape.
  FailureReader(Sink sink, Filter isKnownReason) : sink_(std::move(sink)), isKnownReason_(std::move(isKnownReason)) {}

  /// Takes a line that is neither a compiler's message nor a command.
  void feed(string_view line);
  /// The same for one without any sign of a failure, which takes less time.
  void feedDullLine(string_view line);
  void feedCommand(string_view line) { remember(line); }
  /// For a compiler's error. A failure of CMake that quotes it adds nothing.
  void noteReason();
  /// What comes from here on is no quotation of CMake's.
  void endCmakeError();
  /// For a compiler's or linker's last word, such as "1 error detected".
  void noteSummary(const Message &summary);
  void finish();
  bool hasStatedFailure() const { return failure_.has_value(); }
  /// Whether a report of success has followed the last reason, and no tool has said that it failed.
  bool endsInSuccess() const { return !failure_ && !hasOpenReason_; }
  bool isInTraceback() const { return tracebackIndent_.has_value(); }

  /// The first statement that something failed, or else the first line that sounds so. Its notes are the lines that
  /// may tell why.
  optional<Message> failure() const;

private:
  bool continuePending(string_view line);
  bool continueTraceback(string_view line);
  void takeReason(Message message, string_view line);
  void takeFailure(Message message, bool followsItsReason);
  void noteIfSuspect(string_view text);
  void remember(string_view line);

  Sink sink_;
  Filter isKnownReason_;
  /// A reason whose text is on the lines that follow.
  optional<Message> pending_;
  size_t pendingIndent_ = 0;
  optional<size_t> tracebackIndent_;
  std::deque<string> recent_;
  /// Nothing has followed the last of those, not even progress.
  bool endsWithRecent_ = false;
  bool hasOpenReason_ = false;
  /// Lines of no known kind that sound like a failure, since the last report of success.
  Words suspects_;
  optional<Message> failure_;
  optional<Words> linesBeforeFailure_;
};

} // namespace nvplus
