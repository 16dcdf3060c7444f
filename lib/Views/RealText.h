// Pairs the host headers in the front end's view with their real text.
#pragma once

#include "Syntax/Editing.h"
#include "Views/Stretches.h"

namespace nvplus {

enum class HostWarnings { Given, Silenced };

/// The text as gcc can take it in the midst of the front end's output.
string forHostCompile(string_view text, HostWarnings warnings = HostWarnings::Given);

/// The pragmas that carry the real text of each of the view's stretches.
vector<Splice> carryRealText(const vector<Stretch> &ofView, string_view real, const Words &troubled);

} // namespace nvplus
