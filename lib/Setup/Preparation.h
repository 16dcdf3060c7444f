// What `run` decides before it starts a command.
#pragma once

#include "Setup/Environment.h"
#include "Setup/ToolkitChoice.h"

namespace nvplus {

struct Preparation {
  Job job;
  ToolkitChoice choice;
  HostChoice host;
  string pin; ///< its folder; empty on Windows
  /// What speaks against the MSVC toolset that the build would use, with its cure.
  string toolsetObstacle;
  vector<Assignment> assignments;

  /// A line or two on what was chosen.
  Words notes() const;
  /// What will stop a build that needs CUDA, each with its cure.
  Words obstacles() const;
  /// The one that would clear an obstacle.
  optional<Version> releaseToInstall() const;
  /// With each variable and its reason.
  string describe() const;
};

/// The question has the job.
Preparation prepare(const ToolkitQuestion &question, const string &wantedHostCompiler, Cache &cache);

} // namespace nvplus
