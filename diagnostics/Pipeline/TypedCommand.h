// The command that a person has typed, as a prompt or a Dockerfile's step shows it in a log.
#pragma once

#include "Support/Text.h"

namespace nvplus {

/// The one that runs at the end of this text, with the variables before it; none unless it starts a build.
Words typedCommandIn(string_view log);

} // namespace nvplus
