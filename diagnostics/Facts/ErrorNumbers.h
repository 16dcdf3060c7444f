// Programs often print only the number of a CUDA error.
#pragma once

#include "Support/Text.h"

namespace nvplus {

/// The text, followed by the name of the error whose number it has, if it has one.
string withNameOfCudaError(string_view text);

} // namespace nvplus
