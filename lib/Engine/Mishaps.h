// Failures that are no fault of the command. Their answers cannot be switched off.
#pragma once

#include "Repairs/Repair.h"

namespace nvplus {

extern const Repair lostFilesRepair, killedStepRepair;

} // namespace nvplus
