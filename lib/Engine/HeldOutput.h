// Decides when a running compiler's messages may be shown.
#pragma once

#include "Parse/Parser.h"

#include <unordered_map>

namespace nvplus {

/// Output goes on as it comes until the first error. From there it is held, since a repair may follow, and one error
/// may explain later ones.
class HeldOutput {
public:
  /// Gets messages that belong together. Their `raw` texts, in order, are the compiler's bytes.
  using Sink = std::function<void(vector<Message>)>;

  /// Says of an error that all later ones only follow from it.
  using Filter = std::function<bool(const Message &)>;

  explicit HeldOutput(Sink sink, Filter explainsTheRest = nullptr);
  HeldOutput(const HeldOutput &) = delete;
  HeldOutput &operator=(const HeldOutput &) = delete;

  /// A retry may be thrown away, so all its output is held, less what has been shown before.
  void startRetry();
  /// Empty text means that the output has paused.
  void feed(string_view bytes);
  /// The compiler has ended. Gives what is held.
  vector<Message> finish();

private:
  void take(Message &&message);
  void release();

  Sink sink_;
  Filter explainsTheRest_;
  /// Set from such an error on.
  optional<size_t> errorsLeftOut_;
  Parser parser_;
  string line_;
  vector<Message> held_;
  size_t heldSize_ = 0;
  bool isInLongLine_ = false, holdsAll_ = false;
  /// How often each message has been shown, and how many of those the retry has yet to repeat.
  std::unordered_map<size_t, unsigned> shown_, toBeRepeated_;
};

} // namespace nvplus
