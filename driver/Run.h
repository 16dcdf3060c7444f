// One run of a user's build, with us in it.
#pragma once

#include "Pipeline/BuildReport.h"
#include "driver/Modes.h"

namespace nvplus {

struct Outcome {
  Exit exit;
  /// What was done to finish it.
  string cures;
  /// The causes, for the end of the output; empty unless it has failed.
  string summary;
  vector<ReportedError> errors;
};

/// `command` has no words yet. If it is confined, as for a patch, its stdout goes to our stderr.
Outcome runBuild(const Call &call, Command command);

} // namespace nvplus
