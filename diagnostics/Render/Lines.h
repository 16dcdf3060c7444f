// The formats that people and editors read.
#pragma once

#include "Correlate/Diagnostic.h"

namespace nvplus {

/// The headline, the source line, notes and help.
string renderText(const Diagnostic &diagnostic, bool isColoured);
/// One line each: `file:3:5: error:`, nvcc's `file(3): error:`, and MSBuild's `file(3,5): error CODE:`.
string renderShort(const Diagnostic &diagnostic, bool isColoured);
string renderNvcc(const Diagnostic &diagnostic);
string renderMsvc(const Diagnostic &diagnostic);

/// Valid UTF-8 in which control characters are visible symbols, so that a terminal cannot obey them.
string printable(string_view text);

} // namespace nvplus
