// The one place that holds advice against what is known of the command, the user's tool and the machine.
#pragma once

#include "Correlate/Context.h"
#include "Proof/Explanation.h"

namespace nvplus {

/// For what the rules have given, before any of it is tried or shown.
void review(vector<Explanation> &explanations, Context &context);

} // namespace nvplus
