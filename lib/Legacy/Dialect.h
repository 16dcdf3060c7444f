// The Thrust and CUB of CUDA 13 need C++17, and so does PyTorch. That is not right for every old file.
#pragma once

#include "Options/Invocation.h"

namespace nvplus {

/// Whether a value of `-std` names a C++ before 17.
bool isDialectBefore17(string_view value);
/// The flag with this year's C++ in place of its own, and still with or without GNU's extensions.
string withDialect(string_view flag, string_view year);
/// Adds what gives the command this year's C++.
void changeDialect(const Invocation &invocation, string_view year, Replacements &replacements, Words &added);

/// For its include folder, which may be empty.
bool torchNeedsDialect17(const string &torchHeaders);
/// Those of the two include folders' libraries that need C++17 and that the sources include. `flags` are the
/// preprocessor's.
Words librariesThatNeedDialect17(const string &compiler, const Words &flags, const Words &sources,
                                 const string &toolkitHeaders, const string &torchHeaders);

} // namespace nvplus
