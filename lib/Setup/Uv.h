// Which Python environment a command of uv works in. See "Using Python environments" and "Configuring projects" in its
// manual.
#pragma once

#include "Support/Text.h"

namespace nvplus {

struct UvCommand {
  string subcommand; ///< "pip", "sync", "run" and so on
  /// Where it runs, and where it starts to look for a project. Both are absolute.
  string directory, project;
  string python;
  bool wantsSystem = false, wantsActive = false, ignoresProject = false;
};

/// With the variables that stand for its options.
UvCommand readUvCommand(const Words &command);

/// The folder of the project that it works on; empty if there is none, as for `uv pip`.
string projectFolderOf(const UvCommand &command);

/// An environment's folder, or an interpreter. It need not exist yet. Nothing stands for the Python on PATH.
optional<string> pythonPlaceOf(const UvCommand &command);

} // namespace nvplus
