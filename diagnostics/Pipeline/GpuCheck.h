// The warning about a program, or an object of a CMake build, that no GPU here can run.
#pragma once

#include "Correlate/Diagnostic.h"
#include "Repairs/Plan.h"
#include "Toolchain/Gpus.h"

namespace nvplus {

class GpuCheck {
public:
  /// Make this before the link, so that nvidia-smi answers meanwhile.
  explicit GpuCheck(const Plan &plan);
  /// Never waits: without an answer there is no warning.
  optional<Diagnostic> warning();

private:
  string program_;
  /// If set, it warns once for as long as this CMakeCache.txt stays as it is.
  string cmakeCache_;
  Cache &cache_;
  optional<DriverQuery> query_;
};

} // namespace nvplus
