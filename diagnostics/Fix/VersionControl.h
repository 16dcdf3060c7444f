// Keeps `fix` from edits that could not be undone.
#pragma once

#include "Support/Text.h"

namespace nvplus {

struct EditConsent {
  bool allowsDirty = false, allowsNoVcs = false;
};

/// Why git could not restore this file, with the option that waives that; empty if it could, or that is waived.
string whyNotRestorable(const string &file, const EditConsent &consent);

} // namespace nvplus
