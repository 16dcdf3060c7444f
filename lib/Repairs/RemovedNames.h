// Puts the headers that bring removed names back in front of a command's own.
#pragma once

#include "Repairs/Plan.h"

namespace nvplus {

/// `ExactNames` leaves out the members of `cudaDeviceProp`, which are right only if all files have them.
enum WhichNames { AllNames, ExactNames };

/// The folder in which this form of the plan's command finds the toolkit's headers; empty if it finds none.
string toolkitHeadersOf(const Plan &plan, const Invocation &invocation);
/// The same for PyTorch's.
string torchHeadersOf(const Invocation &invocation);

/// Each says whether the command has such headers at all. A failure is the effect's obstacle.
bool bringBackCudaNames(const Plan &plan, const Invocation &invocation, WhichNames which, Effect &effect);
bool bringBackTorchNames(const Plan &plan, Effect &effect);

} // namespace nvplus
