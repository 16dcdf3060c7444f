// Running nvcc's steps ourselves: several at a time, on less text, or not at all where the result is kept.
#pragma once

#include "Options/Invocation.h"
#include "Platform/Processes.h"
#include "Steps/KeptDraft.h"
#include "Steps/SlimInputs.h"

namespace nvplus {

struct StepSettings {
  unsigned cores = 1;
  optional<SlimSettings> slim;
  optional<ReuseSettings> reuse;

  /// Whether there is a reason not to leave the steps to nvcc.
  bool gainsAnything() const { return cores > 1 || slim || reuse; }
};

/// What is known of a compile whose steps we have run, beyond what nvcc would tell.
struct FailedStep {
  string role;
  /// The slim text gives the same errors as the whole one.
  bool slimShowsIt = false;
};

struct StepsResult {
  Exit exit;
  /// As nvcc would print them, in its order.
  string output, errors;
  optional<FailedStep> failedStep;
};

struct StepsRun {
  Command nvcc;
  Invocation invocation;
  StepSettings settings;
  /// For a trial: only the steps with this role run, and those that they need. A failure on slim text then stands.
  string onlyUpTo;
  optional<Duration> limit;
  /// Gets the messages of the first front end that fails, at once. On slim text they are not confirmed yet.
  OutputSink onEarlyFailure;
};

/// Does what nvcc would. Nothing if the compile is to be left to nvcc after all.
optional<StepsResult> runSteps(const StepsRun &run, Processes &processes);

} // namespace nvplus
