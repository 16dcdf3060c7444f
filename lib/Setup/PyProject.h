// A project's pyproject.toml, as far as it decides where and how the project is built.
#pragma once

#include "Support/Text.h"

namespace nvplus {

/// The table `tool.uv`, or a whole uv.toml.
struct UvSettings {
  bool skipsIsolation = false;
  Words packagesWithoutIsolation;
  string pythonOfPip;
};

struct PyProject {
  string name;
  bool hasBuildSystem = false;
  /// What an isolated build gets, with the extra dependencies of `tool.uv`.
  Words buildRequirements;
  optional<UvSettings> uv;
  /// Patterns of folders, for the root of a uv workspace.
  Words members, excluded;
};

/// Nothing if the text is not TOML.
optional<PyProject> parsePyProject(string_view text);
optional<UvSettings> parseUvToml(string_view text);
string pyProjectFileIn(string_view folder);
/// An empty one if the file is missing, or is not TOML.
PyProject pyProjectIn(string_view folder);

} // namespace nvplus
