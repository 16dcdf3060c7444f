// Which of a command's targets this machine's GPUs would use.
#pragma once

#include "Options/Invocation.h"
#include "Toolchain/Gpus.h"
#include "Toolchain/Toolkit.h"

namespace nvplus {

struct LocalTargets {
  /// In place of all the command's flags for targets; empty if no GPU can use any of them.
  Words flags;
  /// The names of those that are left out.
  Words unused;
};

/// A driver takes the newest machine code that runs on its GPU, and without any, the newest PTX.
LocalTargets localTargetsOf(const Invocation &invocation, const Toolkit &toolkit, const vector<Gpu> &gpus);

} // namespace nvplus
