// nvcc has one host compiler for compiling and linking. Where we chose an older one for the CUDA sources, the link is
// still the default's: its newer C++ library serves both, and CMake takes its own link command from this one.
#pragma once

#include "Repairs/Plan.h"

namespace nvplus {

/// Makes the stages a compile for each CUDA source, and then the rest of the command.
void separateLink(Plan &plan);

} // namespace nvplus
