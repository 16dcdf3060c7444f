#include "Pipeline/LiveFilter.h"

#include "Correlate/Locate.h"
#include "Rules/Rules.h"

namespace nvplus {

/// nvcc repeats its front end's messages for each architecture and for the host pass.
bool LiveFilter::isRepeat(const Message &message) {
  constexpr size_t mostRemembered = 20'000;
  if (context_.kind != Context::Nvcc || message.tool == Tool::None || message.isSummary)
    return false;
  if (seen_.size() >= mostRemembered)
    seen_.clear();
  return !seen_.insert(message.identity()).second;
}

/// An edit that only brings these back has added no warning.
void LiveFilter::rememberWarnings(const vector<Message> &batch) {
  constexpr size_t mostWarnings = 200;
  for (const Message &message : batch)
    if (message.severity == Severity::Warning && context_.earlierWarnings.size() < mostWarnings)
      context_.earlierWarnings.push_back({.location = message.location, .text = message.text});
}

void LiveFilter::show(vector<Message> batch, const Words &remarks) {
  std::erase_if(batch, [&](const Message &message) { return isRepeat(message); });
  vector<Diagnostic> diagnostics;
  optional<string> fault;
  try {
    if (!hasGivenUp_)
      diagnostics = diagnose(batch, context_);
  } catch (const std::exception &error) {
    fault = error.what();
    hasGivenUp_ = true;
  }
  if (hasGivenUp_)
    for (const Message &message : batch)
      diagnostics.push_back(verbatim(message));
  if (fault)
    diagnostics.push_back(plainLine(
        fmt::format("nvcc-plus: note: cannot explain this output, which is passed on as it is: {}\n", *fault)));
  rememberWarnings(batch);
  const auto isError = [](const Diagnostic &each) { return each.severity == Severity::Error; };
  if (const auto first = std::find_if(diagnostics.begin(), diagnostics.end(), isError); first != diagnostics.end())
    first->remarks = remarks;
  for (const Diagnostic &diagnostic : diagnostics)
    sink_(diagnostic);
}

} // namespace nvplus
