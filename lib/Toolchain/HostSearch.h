// Finding the installed host compilers.
#pragma once

#include "Toolchain/HostCompiler.h"

namespace nvplus {

/// The working C++ compilers on PATH, in the conda environment and in Red Hat's toolsets:
/// gcc before clang, and the newest first.
vector<HostCompiler> findHostCompilers(Cache &cache);

/// The first of those that is within the limits and compiles for this processor.
optional<HostCompiler> findSupportedHostCompiler(const HostLimits &limits, const string &processor, Cache &cache);

} // namespace nvplus
