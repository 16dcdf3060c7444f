// The steps of the review. Each has a file of its own.
#pragma once

#include "Correlate/Context.h"
#include "Proof/Explanation.h"

namespace nvplus {

/// Says which argument nvcc has rejected.
void nameRejectedArgument(Explanation &explanation, Context &context);
/// Replaces advice that the command follows already by the cause that lies further on.
void replaceWhatIsInForce(Explanation &explanation, Context &context);
/// Says so where an advised target gives a program that cannot run here, and puts one first that can.
void checkAgainstLocalGpus(Explanation &explanation, Context &context);
/// Adds how the user's own tool is told.
void addWaysOfTool(Explanation &explanation, Context &context);

/// The architecture that a suggestion has the command compile for.
optional<Architecture> targetSetBy(const Suggestion &suggestion);

} // namespace nvplus
