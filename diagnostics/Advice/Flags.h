// Advice on flags, in the words of the user's build system.
#pragma once

#include "Advice/Case.h"

namespace nvplus {

/// Suggests compiling with these flags of nvcc's.
void suggestFlags(Case &c, const Words &flags, const string &cost = "");
void suggestSeparateCompilation(Case &c, const string &cost);
/// Suggests an installed host compiler that the toolkit supports. False if there is none.
bool suggestInstalledHostCompiler(Case &c);
/// Notes what named the host compiler, if anything did.
void noteHostCompilerOrigin(Case &c);
/// For an error in a system header that one of our repairs is for.
void suggestRepair(Case &c, const Repair &repair);

} // namespace nvplus
