// The headers that bring back what PyTorch has removed. Their folder has to be searched before PyTorch's.
#pragma once

#include "Legacy/OverlayParts.h"

namespace nvplus {

/// For the PyTorch headers in this folder. Nothing if it cannot be written.
optional<LegacyOverlay> provideTorchOverlay(const string &includeFolder, Cache &cache);

/// Whether it has a header of this name.
bool hasTorchStandIn(const string &header);
/// The header of ours through which a removed name is declared: empty if it comes with PyTorch's own, and nothing if
/// the name does not come back.
optional<string> headerThatRestores(string_view name);

} // namespace nvplus
