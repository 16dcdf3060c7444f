// Names as the tools print them.
#pragma once

#include "Support/Text.h"

namespace nvplus {

/// `ns::Box::get` for `int ns::Box<float>::get(int) const`, or for its mangled name.
string qualifiedName(string_view signature);
/// Demangles every symbol in the text, and drops the namespaces that only hold a library's version.
string readable(string_view text);
/// The pieces of the text that stand in quotes of any tool's style.
Words quotedParts(string_view text);
/// The identifiers in a line of source, each with the `::` qualifiers before it.
Words namesIn(string_view line);

} // namespace nvplus
