// Reads the device code that nvcc embeds in objects, libraries and programs.
#pragma once

#include "Knowledge/Architecture.h"
#include "Knowledge/Version.h"

#include <map>

namespace nvplus {

struct DeviceImage {
  enum Kind { Ptx, MachineCode, LinkTimeCode };

  Kind kind = MachineCode;
  Architecture architecture;
  Version ptx; ///< the version of the PTX language, for that kind
  /// Packed by zstd, which drivers read from CUDA 12.4 on.
  bool needsNewUnpacker = false;
  /// Packed with others by `-concat`.
  bool isInBundle = false;
  auto operator<=>(const DeviceImage &) const = default;
};

/// The forms of one source file's kernels, of which the driver loads one.
struct DeviceModule {
  vector<DeviceImage> images;
  optional<Version> toolkit;
  auto operator<=>(const DeviceModule &) const = default;
};

/// Each distinct module, and how many of it there are.
using DeviceModules = std::map<DeviceModule, size_t>;

/// Modules without a kernel are left out: nvcc adds such ones for its default architecture.
DeviceModules readDeviceModules(string_view bytes);
/// Nothing for an ELF file of the host's.
optional<DeviceModule> moduleOfCubin(string_view bytes);
bool isWholeElfFile(string_view bytes);

} // namespace nvplus
