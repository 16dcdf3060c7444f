// Tells from a source's tokens whether it needs a cure that another file has needed, and whether one is safe for it.
#pragma once

#include "Options/Invocation.h"
#include "Repairs/Cure.h"

namespace nvplus {

/// The command less what names its own files. With the same flags, the same tokens fail in the same way.
string sharedFlagsOf(const Invocation &invocation);

/// Those whose sign stands outside any `#if`, in a source or in a header that it includes in quotes.
Cures curesWithSignIn(const Invocation &invocation, Cures known);

/// A header that is included first would come before a macro such as `_GNU_SOURCE`, and so disarm it.
Cures curesThatKeepSettings(const Invocation &invocation, Cures cures);

} // namespace nvplus
