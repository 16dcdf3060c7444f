// What a rule makes of a message, before anything of it is proven.
#pragma once

#include "Proof/Evidence.h"
#include "Repairs/Repair.h"

namespace nvplus {

/// The most that a suggestion may be called. What it is called is for the Prover to find out.
enum class Claim {
  Placeholders, ///< it holds names to fill in, so it cannot be tried
  Judgement,    ///< it may change what the program does, even if it compiles
  Cures,        ///< "verified", if a trial shows so
  KeepsMeaning, ///< an edit that is "safe", if a copy with it compiles cleanly
};

struct Suggestion {
  /// If it starts with "or " and ends up first, that word is dropped.
  string text;
  /// What follows the word on how it was tried: its cost. The review puts the way for the user's tool first.
  string rest;
  optional<Change> change;
  /// For tools that apply a fix. By default, those that the change adds.
  Words flags;
  Claim claim = Claim::Cures;
  /// What it comes to, in nvcc's flags or pip's, for its review. By default its `flags`.
  Words sets;
};

struct Explanation {
  const Message *message = nullptr;
  Diagnostic diagnostic;
  /// Whether a rule has put its own headline on the diagnostic.
  bool isByRule = false;
  vector<Suggestion> suggestions;
  /// The target that the advice names.
  optional<Architecture> advisedTarget;
  /// The trial that showed its first fix to work.
  Evidence proof;
  /// What `finish` may do about it.
  optional<Cure> cure;
  /// It is shown as part of another one.
  bool isFolded = false;
};

/// Whether two messages come from one command, and as far as that shows, from one of its sources.
bool areOfSameRun(const Message &one, const Message &other);

} // namespace nvplus
