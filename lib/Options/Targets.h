// The GPU architectures that a command line asks for.
#pragma once

#include "Options/Invocation.h"

namespace nvplus {

struct Targets {
  /// What the front end compiles for, once each: `compute_80`, or a word such as `native`.
  Words compiled;
  /// Every architecture as it was written, in `-arch`, `-code` and `-gencode`.
  Words named;
  /// Those among them that stand in `-code`, or after `code=`.
  Words codes;
};

Targets targetsOf(const Invocation &invocation);

} // namespace nvplus
