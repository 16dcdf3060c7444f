// The depfile of `-MD` and `-MMD`, which nvcc writes itself and has no program for.
#pragma once

#include "Options/Invocation.h"

namespace nvplus {

/// From the preprocessed files of a compile. Nothing if a name in them needs more care than a space does.
optional<string> dependenciesIn(const Words &preprocessedFiles, const Invocation &invocation);

} // namespace nvplus
