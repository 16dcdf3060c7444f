// A target that compiles may still give a program that this machine cannot run. The doctor's check decides.
#include "Doctor/BinaryChecks.h"
#include "Knowledge/Releases.h"
#include "Review/Checks.h"

namespace nvplus {

/// What the command gives once it follows the suggestion: that target, and those of its own that are not older.
static DeviceModule resultOf(const Suggestion &suggestion, Architecture target, Context &context) {
  const Version toolkit = *context.cudaVersion();
  DeviceModule module{{{DeviceImage::MachineCode, target}}, toolkit};
  if (Invocation(suggestion.sets).has(Opt::GpuArchitecture))
    module.images.push_back({DeviceImage::Ptx, target, releaseAtOrBefore(toolkit).ptx});
  for (const Architecture &kept : context.targets())
    if (kept.number > target.number && has(context.supportedArchitectures(), kept))
      module.images.push_back({DeviceImage::MachineCode, kept});
  return module;
}

/// Empty if some GPU here can run it, or there is none.
static string whyItCannotRun(const Suggestion &suggestion, Context &context) {
  const optional<Architecture> target = targetSetBy(suggestion);
  if (!target || !context.cudaVersion())
    return "";
  const Findings findings =
      checkBinary({{resultOf(suggestion, *target, context), 1}}, context.driver(), context.distribution());
  const auto isFault = [](const Finding &each) { return each.status == Finding::Fault; };
  if (findings.empty() || !std::ranges::all_of(findings, isFault))
    return "";
  return "; here, the result " + findings[0].summary;
}

void checkAgainstLocalGpus(Explanation &explanation, Context &context) {
  if (context.kind != Context::Nvcc)
    return;
  vector<Suggestion> &suggestions = explanation.suggestions;
  optional<size_t> firstThatFails;
  for (size_t index = 0; index < suggestions.size(); ++index) {
    const string reason = whyItCannotRun(suggestions[index], context);
    suggestions[index].rest += reason;
    if (!reason.empty() && !firstThatFails)
      firstThatFails = index;
    else if (reason.empty() && firstThatFails && targetSetBy(suggestions[index]))
      return std::swap(suggestions[*firstThatFails], suggestions[index]);
  }
}

} // namespace nvplus
