// What the repair `finish` does to a failed command.
#pragma once

#include "Support/Text.h"

namespace nvplus {

struct Attempt;

/// The private form of a rule's fix, for a fix that can mean only one thing.
struct Cure {
  enum Kind {
    OfSources,   ///< it stands for an edit, which `fix` makes in its place
    OfCommand,   ///< it stands for a change to the build files
    OfToolchain, ///< it has no bearing on what a build tool's test finds out
    OfOldHabit,  ///< it has more than one reading, so it needs `--plus-legacy`
  };
  enum Names { NoNames, CudaNames, TorchNames };

  Kind kind = OfCommand;
  /// For the list at the end of `run`.
  string text;

  /// These come last, where a linker wants its libraries.
  Words added;
  /// The words of each argument that goes.
  vector<Words> dropped;
  string dialect; ///< "17" for C++17
  /// Those that come back.
  Names names = NoNames;

  /// Another file with the same flags needs it too if it has the tokens of `sign`, and not those of `counterSign`.
  /// Tokens have one space between them. Without a sign it is not carried over, and an empty one fits any file.
  optional<string> sign;
  string counterSign;

  bool hasSameEffectAs(const Cure &other) const {
    return added == other.added && dropped == other.dropped && dialect == other.dialect && names == other.names;
  }
};
using Cures = vector<Cure>;

/// The rules, which lie above the repairs.
class CureSource {
public:
  virtual ~CureSource() = default;
  virtual Cures curesFor(const Attempt &failed) = 0;
};

} // namespace nvplus
