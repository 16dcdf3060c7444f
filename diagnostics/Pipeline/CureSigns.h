// Tells from a source's tokens whether it needs a cure that another file has needed.
#pragma once

#include "Options/Invocation.h"
#include "Repairs/Cure.h"

namespace nvplus {

/// The command less what names its own files. With the same flags, the same tokens fail in the same way.
string sharedFlagsOf(const Invocation &invocation);

/// Those whose sign stands outside any `#if`, in a source or in a header that it includes in quotes.
Cures curesWithSignIn(const Invocation &invocation, Cures known);

} // namespace nvplus
