// Brings every compile of a build to us, also one that names its compiler by a full path.
#pragma once

#include "Platform/Command.h"
#include "Reach/Protocol.h"
#include "Toolchain/Cache.h"

namespace nvplus {

/// Has the command's compilers go to the nvcc-plus in this pin. False if this machine does not load the library for
/// that.
bool reachInto(Command &command, const string &pin, bool takesAbsentCompilers, Cache &cache);

/// The library sees only what the command starts, so a command that is a compiler itself is handed over here.
void handOverIfCompiler(Command &command);

/// Takes the library out of our own environment, so that the programs which we start are the real ones.
void leaveReach();

} // namespace nvplus
