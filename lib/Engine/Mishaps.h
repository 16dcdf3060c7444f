// Failures that are no fault of the command. Their answers cannot be switched off.
#pragma once

#include "Repairs/Repair.h"

namespace nvplus {

extern const Repair abandonedStepsRepair, lostFilesRepair, killedStepRepair;

} // namespace nvplus
