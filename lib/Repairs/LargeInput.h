// Tells, without a preprocessor, whether a compile reads so much of other people's headers that they decide its time.
#pragma once

#include "Repairs/Plan.h"

namespace nvplus {

/// A guess from the `#include` lines, whatever their conditions. The standard library and the toolkit do not count.
/// With `--plus-slim=always`, every input is large.
bool hasLargeInput(const Plan &plan);

} // namespace nvplus
