// The headers that bring removed names back. They wrap the toolkit's own, so their folder has to be searched first.
#pragma once

#include "Legacy/OverlayParts.h"

namespace nvplus {

/// With this macro defined, `cudaDeviceProp` stays as it is.
inline constexpr string_view exactNamesMacro = "NVCC_PLUS_EXACT_NAMES";

/// For the CUDA headers in this folder. Nothing if it cannot be written.
optional<LegacyOverlay> provideLegacyOverlay(const string &includeFolder, Cache &cache);

/// For a name as the table of names has it, a header in angle brackets, or a member of `cudaDeviceProp`.
bool isSuppliedByLegacy(string_view name);

/// Ported projects often define these names themselves, so only a file that lacks one gets this header. Empty if there
/// is none.
string headerOnDemandFor(string_view name);

/// The header that has what is left of a removed one, which may be one of ours; empty if there is none.
string successorOfHeader(string_view header);

} // namespace nvplus
