// What a trial with a change shows about the errors of the run without it.
#pragma once

#include "Repairs/Repair.h"

namespace nvplus {

enum class Verdict {
  Unknown,  ///< it was not run, or may not have got as far as the error
  Persists, ///< the error is still there
  Replaced, ///< another error has taken its place
  Cleared,
};

struct Evidence {
  /// The messages without the change, from the same steps as `after`.
  const vector<Message> *before = nullptr;
  const TrialRun *after = nullptr;

  Verdict on(const Message &error) const;
  /// The new error at this one's place; null if there is none.
  const Message *replacementOf(const Message &error) const;
};

/// Whether one of the messages has this one's words and line.
bool holdsMessage(const vector<Message> &messages, const Message &message);

} // namespace nvplus
