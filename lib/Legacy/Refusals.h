// The removed names that do not come back, and why.
#pragma once

#include "Support/Text.h"

namespace nvplus {

/// For a removed name that we do not supply, as the table of names has it. Empty if no reason is known.
string_view whyNotSupplied(string_view name);

} // namespace nvplus
