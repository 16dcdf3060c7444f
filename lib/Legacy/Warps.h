// Keeps the threads of a warp in step, as they were before sm_70. ptxas still does that for PTX whose `.target` is an
// old one, but cicc writes none.
#pragma once

#include "Parse/Message.h"

namespace nvplus {

/// For a file whose old target had warps that move in step.
Notice warpsDrift(const string &source, const string &reason);

/// Edits a file of PTX. Gives the reason if it has to stay as it is.
string keepWarpsInStep(const string &path, const string &architecture);

} // namespace nvplus
