// Telling programs by their names.
#pragma once

#include "Platform/SearchPath.h"

namespace nvplus {

/// The file's name, less `.exe`, and in lower case where its case means nothing.
string programName(string_view path);

bool isCompilerCacheName(string_view path);
bool isNvccName(string_view path);
/// gcc, g++, cc, c++, clang and clang++, with any cross prefix and version.
bool isHostCompilerName(string_view path);
/// g++ and clang++, with any cross prefix and version.
bool isCxxCompilerName(string_view path);
/// By a word in its folders' names.
bool mayNameCrossCompiler(string_view path);
/// `gcc` or `g++` for this machine's own gcc of any version and in any folder; empty for any other program.
string plainGccFor(string_view path);
/// Visual Studio's compilers and its linker.
bool isMsvcName(string_view path);

} // namespace nvplus
