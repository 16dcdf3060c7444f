#include "Engine/Mishaps.h"

namespace nvplus {

static bool hasAnswered(const Attempts &attempts, const Repair &repair) {
  return std::ranges::find(attempts, &repair, &Attempt::answeredBy) != attempts.end();
}

/// The cache may be deleted at any time. A new plan writes the files again.
static optional<Change> replaceLostFiles(const Attempts &attempts, Trials & /*trials*/) {
  const Attempt &failed = attempts.back();
  const auto isLost = [](const auto &file) { return !exists(file.first); };
  if (failed.hasFailedByItself() && std::ranges::any_of(failed.plan.privateFiles, isLost))
    return Change{.repeats = true};
  return {};
}

/// The kernel kills a step when memory runs out, and alone the compile may fit.
static optional<Change> repeatAlone(const Attempts &attempts, Trials & /*trials*/) {
  constexpr int statusAfterKill = 137;
  const Attempt &failed = attempts.back();
  const Request &request = failed.plan.request;
  const auto saysKilled = [](const Message &each) {
    return each.text == "Killed" || containsAny(each.raw, {"Killed signal terminated", "died due to signal 9"});
  };
  const bool wasKilled = failed.exit.status == statusAfterKill || std::ranges::any_of(failed.held, saysKilled);
  const bool hasUsedStdout = request.invocation.has(Opt::Run) ||
                             (request.invocation.onlyPreprocesses() && !request.invocation.has(Opt::OutputFile));
  if (!wasKilled || hasUsedStdout || !request.resources || !request.resources->canBeAlone() ||
      hasAnswered(attempts, killedStepRepair))
    return {};
  return Change{.keepsToOneCore = true, .repeats = true, .waitsToBeAlone = true};
}

/// nvcc then runs one step at a time, and the cores go back to the build.
static optional<Change> leaveToNvcc(const Attempts &attempts, Trials & /*trials*/) {
  if (!attempts.back().isAbandoned)
    return {};
  return Change{.keepsToOneCore = true, .leavesStepsToNvcc = true, .repeats = true};
}

const Repair abandonedStepsRepair = {.answer = leaveToNvcc}, lostFilesRepair = {.answer = replaceLostFiles},
             killedStepRepair = {.answer = repeatAlone};

} // namespace nvplus
