// Runs a plan, and makes and runs it anew for as long as a repair answers its failure.
#pragma once

#include "Engine/HeldOutput.h"
#include "Engine/TrialRunner.h"
#include "Repairs/Repair.h"

namespace nvplus {

/// Who is told what, while the engine runs.
struct Audience {
  /// Gets the output that can be shown at once.
  HeldOutput::Sink showMessages;
  std::function<void(const string &)> showNote;
  /// Compilers on Windows print errors to stdout, which is read only if they are to be explained.
  bool wantsErrorsOfStdout = false;
  HeldOutput::Filter explainsTheRest;
  /// If set, it gets the first error of a slow compile long before that is explained.
  std::function<void(const Message &)> showFirstError;
};

class Engine {
public:
  Engine(Plan first, Processes &processes, Budget budget);

  /// Gives the attempt whose result stands. It throws only if there is none, or after a signal.
  const Attempt &run(const Audience &audience);

  /// That of the attempt which stands; before the run, the first.
  const Plan &plan() const { return plan_; }
  /// For the repairs during the run, and for the diagnostics afterwards.
  TrialRunner &trials() { return trials_; }

private:
  void attempt(const Audience &audience, HeldOutput &output);
  optional<StepsResult> runOwnSteps(const Invocation &stage, const Audience &audience);
  optional<StepsResult> runStage(const Invocation &stage, const Audience &audience, const OutputSink &sink);
  bool replan(const Audience &audience);
  const Attempt &standingAttempt();

  Plan plan_;
  Processes &processes_;
  Budget budget_;
  TrialRunner trials_;
  Attempts attempts_;
};

} // namespace nvplus
