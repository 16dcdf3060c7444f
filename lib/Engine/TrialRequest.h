// The request that carries out a trial.
#pragma once

#include "Engine/PrivateCopy.h"
#include "Repairs/Trial.h"

namespace nvplus {

/// The failed request with the trial's change, and without side effects. It names no output yet. `copy` is null unless
/// the trial has edits. Nothing if the command has side effects that cannot be ruled out.
optional<Request> requestOfTrial(Request failed, const Trial &trial, const PrivateCopy *copy, Cache &cache);

} // namespace nvplus
