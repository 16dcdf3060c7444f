#pragma once

#include "Rules/Case.h"

namespace nvplus {

/// Says why the toolkit does not declare a name of the table, or of its own headers, if that can be told.
/// `shown` is the name as the message is to put it.
void explainUnavailable(Case &c, const string &name, const string &shown);

} // namespace nvplus
