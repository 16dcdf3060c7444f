// What the overlays for CUDA's and for PyTorch's removed names are made with.
#pragma once

#include "Toolchain/Cache.h"

namespace nvplus {

struct LegacyOverlay {
  string folder;
  Words files;
};

/// Cuts the text at its `// File:` lines, into headers for the folder `nvcc-plus`.
Cache::Files embeddedHeaders(string_view text);
/// The one that has the name in a `// Supplies:` line; empty if none has.
string embeddedHeaderThatSupplies(string_view text, string_view name);
/// The text of a header that gives way to any other of its name.
string standInHeader(string_view removed, string_view successor);

/// It is made anew when the header `witness` changes. Nothing if it cannot be written.
optional<LegacyOverlay> provideOverlayOf(const string &includeFolder, const string &witness,
                                         Cache::Files (*filesFor)(const string &), Cache &cache);

/// `lines`, with no macro in force that has the name of something in these headers. Builds pass such flags as
/// `-Dblock=128`.
string withoutUsersMacros(string_view lines, const Cache::Files &headers);

} // namespace nvplus
