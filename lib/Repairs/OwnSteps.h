// Which commands we can run step by step in nvcc's place.
#pragma once

#include "Repairs/Plan.h"

namespace nvplus {

bool hasKnownSteps(const Plan &plan);
/// The same for a plan that is run for the user, and has not been left to nvcc or to a compiler cache.
bool mayRunOwnSteps(const Plan &plan);

/// The cores that the user's own `--threads` gives to nvcc; 1 without it.
unsigned coresGivenBy(const Invocation &invocation);

/// With `--threads`, nvcc ends with this whichever step has failed. It is otherwise the status of ptxas and nvlink
/// alone.
inline constexpr int statusWithThreads = 255;

} // namespace nvplus
