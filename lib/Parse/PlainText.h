// Undoes what terminals and forums do to a line.
#pragma once

#include "Support/Text.h"

namespace nvplus {

/// Removes terminal escape sequences, and makes typographic quotes and spaces plain.
string plainText(string_view line);
bool isPlainText(string_view line);

} // namespace nvplus
