#include "Setup/Uv.h"

#include "Platform/Files.h"
#include "Setup/PyProject.h"

#include <llvm/Support/GlobPattern.h>

namespace nvplus {

static string pathFrom(const string &folder, const string &path) {
  return absolutePath(isAbsolute(path) ? path : joinPath(folder, path));
}

/// The words from the one that `uv run` starts on are that program's.
static Words wordsForUv(const Words &command) {
  const auto run = std::ranges::find(command, "run");
  for (auto word = run == command.end() ? run : run + 1; word != command.end(); ++word) {
    const bool mayBeValue = word[-1].starts_with('-') && !contains(word[-1], "=") && !word[-1].starts_with("--no-") &&
                            !isOneOf(word[-1], {"--active", "--frozen", "--locked", "--"});
    if (!word->starts_with('-') && !mayBeValue)
      return {command.begin(), word};
  }
  return command;
}

static string settingOf(const Words &words, std::initializer_list<string_view> options, const string &variableName) {
  string value = variable(variableName);
  for (size_t at = 0; at < words.size(); ++at) {
    if (isOneOf(words[at], options) && at + 1 < words.size())
      value = words[at + 1];
    else if (isOneOf(before(words[at], "="), options))
      value = after(words[at], "=");
  }
  return value;
}

UvCommand readUvCommand(const Words &command) {
  const Words words = wordsForUv(command);
  const auto subcommand = std::ranges::find_if(words, [](const string &word) {
    return isOneOf(word, {"pip", "sync", "run", "add", "remove", "lock", "build", "tool"});
  });
  const string directory = pathFrom(".", settingOf(words, {"--directory"}, "UV_WORKING_DIR"));
  return {.subcommand = subcommand == words.end() ? "" : *subcommand,
          .directory = directory,
          .project = pathFrom(directory, settingOf(words, {"--project"}, "UV_PROJECT")),
          .python = settingOf(words, {"--python", "-p"}, "UV_PYTHON"),
          .wantsSystem = has(words, "--system") || isOneOf(toLower(variable("UV_SYSTEM_PYTHON")), {"1", "true"}),
          .wantsActive = has(words, "--active"),
          .ignoresProject = has(words, "--no-project")};
}

/// The folder itself, or the nearest above it, that has this file; empty if none has.
static string nearestFolderWith(string folder, string_view file) {
  while (!folder.empty() && !exists(joinPath(folder, file)))
    folder = parentOf(folder) == folder ? "" : parentOf(folder);
  return folder;
}

string projectFolderOf(const UvCommand &command) {
  const bool worksOnProject =
      isOneOf(command.subcommand, {"sync", "run", "add", "remove", "lock"}) && !command.ignoresProject;
  return worksOnProject ? nearestFolderWith(command.project, "pyproject.toml") : "";
}

static bool matchesAnyGlob(const Words &patterns, const string &path) {
  for (string_view pattern : patterns) {
    consume(pattern, "./");
    llvm::Expected<llvm::GlobPattern> glob = llvm::GlobPattern::create(pattern);
    if (glob && glob->match(path))
      return true;
    llvm::consumeError(glob.takeError());
  }
  return false;
}

/// The members of a workspace share its root's environment.
static string workspaceRootOf(const string &project) {
  const string above = nearestFolderWith(parentOf(project), "pyproject.toml");
  if (above.empty() || above == project)
    return project;
  const PyProject root = parsePyProject(readFile(pyProjectFileIn(above)).value_or("")).value_or(PyProject());
  const string member = replaceAll(project.substr(above.size() + 1), "\\", "/");
  return matchesAnyGlob(root.members, member) && !matchesAnyGlob(root.excluded, member) ? above : project;
}

/// conda's base environment counts as the system's Python.
static bool isInOwnCondaEnvironment() {
  return !variable("CONDA_PREFIX").empty() && !isOneOf(variable("CONDA_DEFAULT_ENV"), {"base", "root"});
}

optional<string> pythonPlaceOf(const UvCommand &command) {
  string active = variable("VIRTUAL_ENV");
  const string project = projectFolderOf(command);
  if (!project.empty() && (!command.wantsActive || active.empty())) {
    const string named = variable("UV_PROJECT_ENVIRONMENT");
    return pathFrom(workspaceRootOf(project), named.empty() ? ".venv" : named);
  }
  // Otherwise it is a version, which the environment below has to have.
  if (string named = pathFrom(command.directory, command.python); !command.python.empty() && exists(named))
    return named;
  if (command.wantsSystem)
    return {};
  if (!active.empty())
    return active;
  if (isInOwnCondaEnvironment())
    return variable("CONDA_PREFIX");
  const string holder = nearestFolderWith(command.directory, ".venv");
  return holder.empty() ? optional<string>() : joinPath(holder, ".venv");
}

} // namespace nvplus
