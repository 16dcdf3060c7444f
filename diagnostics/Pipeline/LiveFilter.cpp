#include "Pipeline/LiveFilter.h"

#include "Correlate/Locate.h"
#include "Rules/Rules.h"

#include <utility>

namespace nvplus {

static constexpr size_t mostHeld = 2000, mostHeldBytes = size_t{4} << 20, mostRemembered = 20'000;

LiveFilter::LiveFilter(Context &context, Sink sink)
    : context_(context), sink_(std::move(sink)), parser_([this](Message &&message) { take(std::move(message)); }) {}

void LiveFilter::feed(string_view bytes) {
  if (bytes.empty() && !parser_.isInsideError()) {
    parser_.flush();
    if (!holdsError_)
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

void LiveFilter::endInput() {
  if (!line_.empty())
    parser_.feed(std::exchange(line_, ""));
  parser_.flush();
}

void LiveFilter::take(Message &&message) {
  // nvcc repeats its front end's messages for each architecture and for the host pass.
  if (context_.kind == Context::Nvcc && message.tool != Tool::None && !message.isSummary) {
    if (seen_.size() >= mostRemembered)
      seen_.clear();
    if (!seen_.insert(message.identity()).second)
      return;
  }
  if (held_.empty() && message.tool == Tool::None)
    return sink_(plainLine(message.raw));
  // A warning waits for the next message, which may be about the same mistake.
  if (!holdsError_ && !held_.empty() && !message.location.isSameLine(held_.back().location))
    release();
  holdsError_ |= message.isError();
  heldSize_ += message.raw.size();
  held_.push_back(std::move(message));
  if (held_.size() >= mostHeld || heldSize_ > mostHeldBytes || (!holdsError_ && !held_.back().location.isKnown()))
    release();
}

void LiveFilter::discardHeld() {
  for (const Message &message : held_)
    seen_.erase(message.identity());
  held_.clear();
  heldSize_ = 0;
  holdsError_ = false;
}

void LiveFilter::release(const Words &remarks) {
  const vector<Message> batch = std::exchange(held_, {});
  discardHeld();
  vector<Diagnostic> diagnostics;
  try {
    diagnostics = diagnose(batch, context_);
  } catch (const std::exception &) {
    for (const Message &message : batch) // the compiler's own words are never lost to a fault of ours
      diagnostics.push_back(plainLine(message.raw));
  }
  const auto isError = [](const Diagnostic &each) { return each.severity == Severity::Error; };
  if (const auto first = std::find_if(diagnostics.begin(), diagnostics.end(), isError); first != diagnostics.end())
    for (const string &remark : remarks)
      if (std::none_of(first->notes.begin(), first->notes.end(), [&](const Note &note) { return note.text == remark; }))
        first->remarks.push_back(remark);
  for (const Diagnostic &diagnostic : diagnostics)
    sink_(diagnostic);
}

} // namespace nvplus
