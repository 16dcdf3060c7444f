// What CMake has recorded in the build folder that we run in.
#pragma once

#include "Knowledge/Version.h"

namespace nvplus {

/// The toolkit versions that CMake found behind this compiler: one for each CMake that has configured the folder.
vector<Version> versionsConfiguredByCmake(const string &compiler);

/// The path of its CMakeCache.txt, which need not exist.
string cmakeCacheFile();

/// The nvcc that CMake has found for the folder; empty if none.
string nvccConfiguredByCmake();

/// `settings` is the text of a CMakeCache.txt. Empty if it lacks the name.
string_view valueInCmakeCache(string_view settings, string_view name);

} // namespace nvplus
