// The advice that a row of Facts/known-texts holds.
#pragma once

#include "Advice/Case.h"

namespace nvplus {

void explainByKnownText(Case &c, const KnownText &known);

} // namespace nvplus
