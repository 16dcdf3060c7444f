#pragma once

#include "Repairs/Plan.h"

namespace nvplus {

/// Takes our private files out of the dependency files that the compile wrote, and puts in the headers
/// that they stand for. An upgraded header then causes a rebuild, and a deleted cache does not.
void restoreDependencyFiles(const Plan &plan);

} // namespace nvplus
