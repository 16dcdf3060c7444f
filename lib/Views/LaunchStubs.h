// The host code that nvcc writes for launches. It follows the user's code, and so their using directives too.
#pragma once

#include "Support/Text.h"

namespace nvplus {

/// After `using namespace thrust;`, these also name namespaces inside Thrust.
bool isNamespaceThatStubsName(string_view name);

/// The stubs' text, with `::` before each name that starts with one of those.
string withGlobalNamespaces(string_view stubs);

} // namespace nvplus
