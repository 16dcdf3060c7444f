// Turns a running compiler's messages into diagnostics.
#pragma once

#include "Correlate/Context.h"
#include "Correlate/Diagnostic.h"

#include <unordered_set>

namespace nvplus {

class LiveFilter {
public:
  using Sink = std::function<void(const Diagnostic &)>;

  LiveFilter(Context &context, Sink sink) : context_(context), sink_(std::move(sink)) {}

  /// The remarks go with the first error. After a fault of our own it says so, and passes all on as it is.
  void show(vector<Message> batch, const Words &remarks = {});

private:
  bool isRepeat(const Message &message);
  void rememberWarnings(const vector<Message> &batch);

  Context &context_;
  Sink sink_;
  bool hasGivenUp_ = false;
  std::unordered_set<size_t> seen_;
};

} // namespace nvplus
