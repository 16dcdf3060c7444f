// A project's pyproject.toml, as far as it decides where and how the project is built.
#pragma once

#include "Support/Text.h"

namespace nvplus {

struct PyProject {
  string name;
  bool hasBuildSystem = false;
  /// What an isolated build gets, with the extra dependencies of `tool.uv`.
  Words buildRequirements;
  /// `tool.uv` switches isolation off for this project.
  bool uvSkipsIsolation = false;
  /// Patterns of folders, for the root of a uv workspace.
  Words members, excluded;
};

/// Nothing if the text is not TOML.
optional<PyProject> parsePyProject(string_view text);
string pyProjectFileIn(string_view folder);

} // namespace nvplus
