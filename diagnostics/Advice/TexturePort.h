// Spells out the port of a user's texture or surface reference to an object.
#pragma once

#include "Advice/Case.h"

namespace nvplus {

/// `kind` is `texture` or `surface`. False if the case's line declares none.
bool advisePortOfReference(Case &c, const string &kind);

} // namespace nvplus
