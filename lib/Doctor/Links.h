// Which commands link a CUDA program that is meant for this machine's processor.
#pragma once

#include "Repairs/Plan.h"

namespace nvplus {

bool linksForThisMachine(const Plan &plan);
/// CMake links without us, so its objects are all that we see.
bool compilesForCmakeOnThisMachine(const Plan &plan);

} // namespace nvplus
