// Running nvcc's steps ourselves, several at a time.
#pragma once

#include "Options/Invocation.h"
#include "Platform/Processes.h"

namespace nvplus {

/// Does what `nvcc` would, on this many cores: `sink` gets the same messages in the same order, and the status is the
/// same. Nothing, and no message, if the compile is to be left to nvcc after all.
optional<Exit> runOverlapped(const Command &nvcc, const Invocation &invocation, unsigned cores, Processes &processes,
                             const OutputSink &sink);

} // namespace nvplus
