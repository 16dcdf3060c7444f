// Puts architectures that the toolkit has in the place of removed ones.
#pragma once

#include "Toolchain/Gpus.h"
#include "Toolchain/Toolchain.h"

namespace nvplus {

struct TargetChange {
  Replacements replacements;
  Words added;
  /// Empty if the command names none, and is taken to mean the default of its day.
  Words removed;
  /// All the command's targets had warps that move in step, and the new one does not.
  bool losesWarpsInStep = false;
};

/// Whether the command names none, or only the toolkit's default, which CMake spells out for a project that names none.
bool hasDefaultTarget(const Invocation &invocation, const Toolkit &toolkit);
/// The flags that add machine code for the local GPUs to such a command.
Words flagsForLocalGpus(const Invocation &invocation, const Toolkit &toolkit, const vector<Gpu> &gpus);

/// Nothing if the toolkit has all of the command's targets.
optional<TargetChange> replaceRemovedTargets(const Invocation &invocation, const Toolkit &toolkit,
                                             const vector<Gpu> &gpus);

} // namespace nvplus
