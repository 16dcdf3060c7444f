// A call of nvcc that a build under `run` has made without us.
#pragma once

#include "Correlate/Diagnostic.h"

namespace nvplus {

/// Whether it is an error that only nvcc and its own steps give.
bool comesFromNvcc(const Diagnostic &diagnostic);

/// The lines that say so. `nvcc` is its path, if that is known, and `makefile` the text that may have set it.
string noteOnBypass(const string &nvcc, string_view makefile, const string &pin);

} // namespace nvplus
