// Private, patched copies of the user's own headers.
#pragma once

#include "Repairs/Plan.h"

namespace nvplus {

/// The folder to search before the system's. Nothing if it cannot be written anywhere.
optional<string> provideOverlay(const vector<HeaderPatch> &patches, Cache &cache);

} // namespace nvplus
