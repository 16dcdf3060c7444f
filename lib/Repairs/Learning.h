// Learns, from errors in valid code, how to get that code past the front end. No library is known by name.
#pragma once

#include "Repairs/Repair.h"

namespace nvplus {

/// The lessons that were tried, with what the errors teach. Nothing if that is nothing new.
optional<Lessons> learnFrom(const vector<Message> &errors, Lessons tried, const Plan &plan);

/// What earlier compiles with this toolkit and compiler have kept.
Lessons keptLessons(const Plan &plan);
/// Adds the plan's to those.
void keepLessons(const Plan &plan);

} // namespace nvplus
