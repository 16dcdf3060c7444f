// A Python environment, as far as a CUDA build depends on it.
#pragma once

#include "Knowledge/Version.h"

namespace nvplus {

struct Torch {
  string version;
  optional<Version> cuda; ///< nothing for a build without CUDA
  string folder;
};

struct PythonEnvironment {
  string interpreter;
  optional<Version> pip;
  optional<Torch> torch;
  /// Those of NVIDIA's wheels.
  Words nvccs;
};

/// The interpreter that this command would run or install for. Any other command, or none, gets the active one.
string interpreterOf(const Words &command);
/// That of the virtual or conda environment that is active, or else the one on PATH.
string defaultInterpreter();

/// Asks the interpreter for its path, and imports nothing from it.
PythonEnvironment readPythonEnvironment(const string &interpreter);

} // namespace nvplus
