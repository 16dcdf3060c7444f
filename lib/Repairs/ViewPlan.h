// Puts the repairs' changes to headers into the command.
#pragma once

#include "Repairs/Plan.h"

namespace nvplus {

/// Through the hook where that is called for and possible. Otherwise gcc compiles what the front end has read, so only
/// the changes that keep the meaning are made.
void addView(Plan &plan);

} // namespace nvplus
