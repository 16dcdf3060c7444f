// Our private files stay out of the lists that build tools read, and the headers that they stand for go in. An upgraded
// header then causes a rebuild, and a deleted cache does not.
#pragma once

#include "Repairs/Plan.h"

namespace nvplus {

/// Notes in the plan where its command may write such a list.
void addDependencyFiles(Plan &plan);

/// Takes make's rules, as nvcc, gcc or clang writes them.
string withoutPrivateFiles(string rules, const std::map<string, string> &privateFiles);

} // namespace nvplus
