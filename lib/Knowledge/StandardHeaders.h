// The headers of the C++ and C libraries, and of POSIX.
#pragma once

#include "Support/Text.h"

namespace nvplus {

/// Those that the others build on come first.
Words standardHeaders();
/// `cfloat` for `float.h`; any other header as it is.
string cxxFormOf(string_view header);
/// The other way round.
string cFormOf(string_view header);
/// Whether a file belongs to the C or C++ library or to the host compiler, by its name, wherever it lies.
bool isHeaderOfHostCompiler(string_view path);

/// The header of one of the names that are most often used without it; empty for any other.
string_view headerOfCommonName(string_view name);
/// "17" for a well-known name that came with C++17, and likewise "14" and "20"; empty for any other.
string_view dialectOfName(string_view name);

/// The same for a header of C++17 or C++20.
string_view dialectOfHeader(string_view header);

/// Whether defining this macro changes what the C or C++ library's headers, or the toolkit's, declare.
bool isSettingOfHeaders(string_view macro, bool isC);

} // namespace nvplus
