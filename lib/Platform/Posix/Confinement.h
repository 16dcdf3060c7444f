// Keeps a command from writing outside some folders. The kernel's Landlock needs no privileges, and works in
// containers.
#pragma once

#include "Platform/Posix/Spawn.h"

namespace nvplus {

/// Throws std::system_error if the rules cannot be made.
OwnedDescriptor rulesToWriteBelow(const Words &folders);
/// For the child, before it becomes the command.
bool submitTo(const OwnedDescriptor &rules);

} // namespace nvplus
