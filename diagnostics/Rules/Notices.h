// Diagnostics about things that no tool reports.
#pragma once

#include "Correlate/Diagnostic.h"
#include "Doctor/Finding.h"
#include "Repairs/Plan.h"
#include "Setup/ToolkitChoice.h"
#include "Toolchain/Distribution.h"

namespace nvplus {

/// For a choice that has no nvcc.
Diagnostic noToolkit(const ToolkitChoice &choice);
Diagnostic warningOf(const Notice &notice);
Diagnostic noGpuCanRun(const string &program, const Finding &finding);
/// A warning if a pinned toolkit was upgraded in place, or if CMake configured the working folder with another one.
/// `compiler` is what the build tool has called.
optional<Diagnostic> toolkitDrift(const Plan &plan, const optional<Pin> &pin, const string &compiler);

} // namespace nvplus
