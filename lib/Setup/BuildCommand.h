// What the command that `run` is given tells about itself.
#pragma once

#include "Setup/Job.h"

namespace nvplus {

/// Names the command for its compiles, which word their advice for it.
inline const string buildToolVariable = "NVCC_PLUS_BUILD_TOOL";
string buildToolOf(const Words &command);

/// pip and uv build in a fresh environment, which has no PyTorch unless the project asks for one.
optional<string> isolationAdvice(const Words &command, const Job &job);

/// CMake keeps to a CUDA compiler that it has failed to find, or that is gone. These arguments have it look again.
Words argumentsForStaleCmakeFolder(const Words &command);

/// Such a program controls jobs through its output's terminal, so nothing may stand between the two.
bool takesChargeOfTerminal(const Words &command);

} // namespace nvplus
