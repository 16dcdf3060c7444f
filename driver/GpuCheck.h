// The warning about a linked program that no GPU here can run.
#pragma once

#include "Correlate/Diagnostic.h"
#include "Toolchain/Gpus.h"

namespace nvplus {

class GpuCheck {
public:
  /// Make this before the link, so that nvidia-smi answers meanwhile.
  GpuCheck(string program, Cache &cache) : program_(std::move(program)), query_(cache, DriverQuery::MayBeCached) {}

  /// Never waits: without an answer there is no warning.
  optional<Diagnostic> warning();

private:
  string program_;
  DriverQuery query_;
};

} // namespace nvplus
