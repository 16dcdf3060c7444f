// The limits that a container or a batch system has set, which /proc does not show.
#pragma once

#include "Support/Text.h"

namespace nvplus {

/// Each is the least among this process's groups and their parents, in version 1 or 2. Nothing if none has a limit.
optional<size_t> coresOfControlGroups();
optional<size_t> freeMemoryOfControlGroups();

} // namespace nvplus
