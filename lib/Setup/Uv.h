// Where and how a command of uv builds. See "Using Python environments", "Configuring projects" and "Configuration
// files" in its manual.
#pragma once

#include "Support/Text.h"

namespace nvplus {

struct UvCommand {
  string subcommand; ///< "pip", "sync", "run" and so on
  /// Where it runs, and where it starts to look for a project. Both are absolute.
  string directory, project;
  string python;
  Words packagesWithoutIsolation;
  bool wantsSystem = false, wantsActive = false, ignoresProject = false;
};

/// With the variables that stand for its options.
UvCommand readUvCommand(const Words &command);

/// The folder of the project that it works on; empty if there is none, as for `uv pip`.
string projectFolderOf(const UvCommand &command);

/// An environment's folder, or an interpreter. It need not exist yet. Nothing stands for the Python on PATH.
optional<string> pythonPlaceOf(const UvCommand &command);

/// Whether it isolates the build of this package, by its options and its files of settings. The name may be empty.
bool isolatesBuildOf(const UvCommand &command, const string &package);

} // namespace nvplus
