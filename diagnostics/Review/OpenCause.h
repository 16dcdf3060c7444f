// What to say of a log that does not show why its build failed.
#pragma once

#include "Correlate/Context.h"
#include "Correlate/Diagnostic.h"

namespace nvplus {

/// The command that would find the cause. Nothing if one is certain, or no build has failed.
optional<string> wayToFindCause(const vector<Diagnostic> &diagnostics, const Context &context);

} // namespace nvplus
