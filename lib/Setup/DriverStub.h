// The library that `-lcuda` links against on a machine with no driver. NVIDIA's wheels lack it.
#pragma once

#include "Support/Text.h"

namespace nvplus {

/// The driver's functions that a header declares, under each name that its macros can give them.
Words driverFunctionsIn(string_view header);

string driverStubOf(const string &toolkit);

/// Builds it from the toolkit's headers. It has the driver's soname, so a program loads the real library.
bool makeDriverStub(const string &toolkit, const string &compiler);

} // namespace nvplus
