// Whether a binary's kernels can run on this machine.
#pragma once

#include "Doctor/Fatbin.h"
#include "Doctor/Finding.h"
#include "Toolchain/Distribution.h"
#include "Toolchain/Gpus.h"

namespace nvplus {

/// "machine code for sm_80 and sm_86, and PTX 8.4 for compute_86"
string describeImages(const vector<DeviceImage> &images);

/// One finding for each kind of GPU: a fault if no kernel can run on it, and a warning if some cannot.
Findings checkBinary(const DeviceModules &modules, const Driver &driver, const Distribution &distribution);

} // namespace nvplus
