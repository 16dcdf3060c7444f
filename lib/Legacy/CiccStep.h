// Old code needs PTX that cicc does not write. So nvcc is run with a profile that makes us its cicc, and we edit what
// the real one has written.
#pragma once

#include "Parse/Message.h"
#include "Toolchain/Toolkit.h"

namespace nvplus {

inline constexpr string_view ciccName = "cicc";

struct PtxEdits {
  bool keepsWarpsInStep = false;
  bool turnsReferencesIntoObjects = false;
};

struct HookedNvcc {
  string nvcc;
  Words files;
};

/// Nothing if this nvcc has no profile to copy, or the cache cannot be written.
optional<HookedNvcc> provideHookedNvcc(const Toolkit &toolkit, PtxEdits edits, Cache &cache);

struct CiccOutcome {
  Exit exit;
  optional<Notice> warning;
};

CiccOutcome runCiccStep(const Words &arguments);

} // namespace nvplus
