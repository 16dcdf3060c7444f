// The builds for CUDA that PyTorch has published.
#pragma once

#include "Knowledge/Architecture.h"
#include "Knowledge/Version.h"

namespace nvplus {

struct TorchBuild {
  Version cuda;
  /// Those that it has machine code for, on x86-64.
  vector<Architecture> architectures;
  /// Recent releases of PyTorch have it too.
  bool isCurrent = false;

  /// "cu126"
  string tag() const { return fmt::format("cu{}{}", cuda.majorNumber, cuda.minorNumber); }
};

const vector<TorchBuild> &torchBuilds();

/// The one to advise for GPUs of these architectures, and a driver with this newest CUDA. Null if none runs there.
const TorchBuild *torchBuildFor(const vector<unsigned> &gpus, optional<Version> driverCeiling);

} // namespace nvplus
