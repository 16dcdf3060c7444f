// The one place that tries fixes, and that calls one "verified" or "safe".
#pragma once

#include "Correlate/Context.h"
#include "Proof/Explanation.h"

namespace nvplus {

/// What the host compiler alone makes of the file that has an error.
enum class HostOpinion { None, AcceptsFile, RejectsLine };

class Prover {
public:
  /// The batch holds the messages of the failed run.
  Prover(const vector<Message> &batch, Context &context) : batch_(batch), context_(context) {}

  /// Runs the step that gave this error again, with the change.
  Evidence test(const Message &error, const Change &change);

  /// Tries as many at a time as there are free cores.
  optional<size_t> firstCure(const Message &error, const vector<Change> &changes);
  HostOpinion askHostCompiler(const Message &error);
  /// Turns suggestions into helps: the first of each explanation, and then the others while trials last.
  /// One that a trial refutes is dropped.
  void settle(vector<Explanation> &explanations);

private:
  Trial trialFor(const Message &error, const Change &change);
  void settleOne(Explanation &explanation, const Suggestion &suggestion);
  const Message *newWarningIn(const Evidence &evidence, const vector<Replacement> &edits) const;

  const vector<Message> &batch_;
  Context &context_;
};

} // namespace nvplus
