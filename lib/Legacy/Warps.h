// Keeps the threads of a warp in step, as they were before sm_70. ptxas still does that for PTX whose `.target` is an
// old one, but cicc writes none. So nvcc is run with a profile that makes us its cicc, and we change that line.
#pragma once

#include "Parse/Message.h"
#include "Toolchain/Toolkit.h"

namespace nvplus {

inline constexpr string_view ciccName = "cicc";

struct HookedNvcc {
  string nvcc;
  Words files;
};

/// Nothing if this nvcc has no profile to copy, or the cache cannot be written.
optional<HookedNvcc> provideHookedNvcc(const Toolkit &toolkit, Cache &cache);

/// For a file whose old target had warps that move in step.
Notice warpsDrift(const string &source, const string &reason);

struct CiccOutcome {
  Exit exit;
  string source;
  /// Why its warps do not move in step; empty if they do.
  string obstacle;
};

CiccOutcome runCiccForWarpsInStep(const Words &arguments);

} // namespace nvplus
