// Gathers lines into messages. Every line ends up in the `raw` of exactly one message.
#pragma once

#include "Parse/Headline.h"

#include <functional>

namespace nvplus {

/// Past this size, the rest of a message's lines count as lines of their own.
inline constexpr size_t largestMessage = size_t{1} << 20;

class Parser {
public:
  using Sink = std::function<void(Message &&)>;

  /// The lines of one job keep their order.
  enum Input { OneJob, MixedJobs };

  explicit Parser(Sink sink, Input input = MixedJobs) : sink_(std::move(sink)), input_(input) {}

  /// Takes one line with its line ending.
  void feed(string_view raw);
  /// Hands over what is waiting for lines that may yet belong to it.
  void flush();
  bool isInsideError() const { return current_ && current_->isError(); }
  /// For build tools that name the file that the next messages are about.
  void setUnit(string unit) { unit_ = std::move(unit); }

private:
  void start(Message message, string_view raw);
  void addPreamble(const Preamble &preamble, string_view raw);
  void takePreamble(Message &message);
  bool continueFrontEnd(string_view line);
  bool continueHost(string_view line);
  void finishMessage();

  Sink sink_;
  Input input_;
  optional<Message> current_;
  /// What the lines before the next message of gcc or ld have said.
  Message preamble_;
  /// gcc and ld repeat no include chain, instantiation or function while those stay the same.
  Message previous_;
  /// A line that is a source excerpt if a caret follows.
  string undecided_;
  string unit_;
  bool isInNote_ = false, sawBlank_ = false;
};

/// The messages in a tool's whole output, less the lines that are none.
vector<Message> parseMessages(string_view output);

} // namespace nvplus
