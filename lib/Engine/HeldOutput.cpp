#include "Engine/HeldOutput.h"

#include <utility>

namespace nvplus {

static constexpr size_t mostHeld = 2000, mostHeldBytes = size_t{4} << 20, mostRemembered = 20'000;

static size_t identityOf(const Message &message) {
  return message.tool == Tool::None ? std::hash<string>()(message.raw) : message.identity();
}

HeldOutput::HeldOutput(Sink sink, Filter explainsTheRest)
    : sink_(std::move(sink)), explainsTheRest_(std::move(explainsTheRest)),
      parser_([this](Message &&message) { take(std::move(message)); }, Parser::OneJob) {}

void HeldOutput::startRetry() {
  holdsAll_ = true;
  toBeRepeated_ = shown_;
}

void HeldOutput::feed(string_view bytes) {
  if (bytes.empty() && !parser_.isInsideError()) {
    parser_.flush();
    if (!holdsAll_)
      release();
  }
  while (!bytes.empty()) {
    const size_t size = std::min(bytes.find('\n'), bytes.size() - 1) + 1;
    line_ += bytes.substr(0, size);
    bytes.remove_prefix(size);
    const bool isWhole = line_.ends_with('\n');
    if (isInLongLine_ || line_.size() > largestMessage) {
      parser_.flush();
      take({.raw = std::exchange(line_, "")});
      isInLongLine_ = !isWhole;
    } else if (isWhole) {
      parser_.feed(line_);
      line_.clear();
    }
  }
}

vector<Message> HeldOutput::finish() {
  if (!line_.empty())
    parser_.feed(std::exchange(line_, ""));
  parser_.flush();
  if (const size_t count = std::exchange(errorsLeftOut_, {}).value_or(0))
    held_.push_back({.raw = fmt::format("nvcc-plus: note: the errors after that one are left out, {} in all; "
                                        "`--plus-format=raw` shows them\n",
                                        count)});
  heldSize_ = 0;
  isInLongLine_ = holdsAll_ = false;
  return std::exchange(held_, {});
}

void HeldOutput::take(Message &&message) {
  if (errorsLeftOut_) {
    *errorsLeftOut_ += message.isError() && !message.isSummary;
    return;
  }
  if (message.isError() && explainsTheRest_ && explainsTheRest_(message))
    errorsLeftOut_ = 0;
  if (const auto repeat = toBeRepeated_.find(identityOf(message));
      repeat != toBeRepeated_.end() && repeat->second > 0) {
    --repeat->second;
    return;
  }
  // A warning waits for the next message, which may be about the same mistake.
  if (!holdsAll_ && !held_.empty() && !message.location.isSameLine(held_.back().location))
    release();
  holdsAll_ |= message.isError();
  heldSize_ += message.raw.size();
  held_.push_back(std::move(message));
  if (held_.size() >= mostHeld || heldSize_ > mostHeldBytes || (!holdsAll_ && !held_.back().location.isKnown()))
    release();
}

void HeldOutput::release() {
  for (const Message &message : held_)
    if (shown_.size() < mostRemembered)
      ++shown_[identityOf(message)];
  heldSize_ = 0;
  holdsAll_ = false;
  if (!held_.empty())
    sink_(std::exchange(held_, {}));
}

} // namespace nvplus
