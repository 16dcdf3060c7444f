#include "Setup/Uv.h"

#include "Platform/Files.h"
#include "Setup/PyProject.h"
#include "Support/Pattern.h"

#include <llvm/Support/GlobPattern.h>

namespace nvplus {

static string pathFrom(const string &folder, const string &path) { return absolutePath(joinPath(folder, path)); }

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

static Words valuesOf(const Words &words, std::initializer_list<string_view> options) {
  Words values;
  for (size_t at = 0; at < words.size(); ++at) {
    if (isOneOf(words[at], options) && at + 1 < words.size())
      values.push_back(words[at + 1]);
    else if (isOneOf(before(words[at], "="), options))
      values.emplace_back(after(words[at], "="));
  }
  return values;
}

static string settingOf(const Words &words, std::initializer_list<string_view> options, const string &variableName) {
  const Words values = valuesOf(words, options);
  return values.empty() ? variable(variableName) : values.back();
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
          .packagesWithoutIsolation = valuesOf(words, {"--no-build-isolation-package"}),
          .wantsSystem = has(words, "--system") || isOneOf(toLower(variable("UV_SYSTEM_PYTHON")), {"1", "true"}),
          .wantsActive = has(words, "--active"),
          .ignoresProject = has(words, "--no-project")};
}

string projectFolderOf(const UvCommand &command) {
  const bool worksOnProject =
      isOneOf(command.subcommand, {"sync", "run", "add", "remove", "lock"}) && !command.ignoresProject;
  return worksOnProject ? nearestFolderWith(command.project, "pyproject.toml") : "";
}

static bool matchesAnyGlob(const Words &patterns, const string &path) {
  for (string_view pattern : patterns) {
    consume(pattern, "./");
    if (pattern.ends_with('/'))
      pattern.remove_suffix(1);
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
  if (above.empty())
    return project;
  const PyProject root = pyProjectIn(above);
  const string member = replaceAll(project.substr(above.size() + 1), "\\", "/");
  return matchesAnyGlob(root.members, member) && !matchesAnyGlob(root.excluded, member) ? above : project;
}

/// The nearest that there are, from the root of the workspace up, and else the user's own.
static UvSettings settingsFor(const UvCommand &command) {
  const string project = nearestFolderWith(command.project, "pyproject.toml");
  const string root = workspaceRootOf(project);
  const bool isMember = root != project;
  for (string folder = isMember ? root : command.project; !folder.empty(); folder = parentOf(folder)) {
    if (const optional<string> text = readFile(joinPath(folder, "uv.toml")))
      return parseUvToml(*text).value_or(UvSettings());
    if (const PyProject file = pyProjectIn(folder); file.uv)
      return *file.uv;
  }
  const string named = variable("XDG_CONFIG_HOME"), own = named.empty() ? joinPath(variable("HOME"), ".config") : named;
  return parseUvToml(readFile(joinPath(own, "uv/uv.toml")).value_or("")).value_or(UvSettings());
}

/// `My_Ext` and `my-ext` are one package.
static string normalName(const string &package) { return substitute(toLower(package), "[-_.]+", "-"); }

bool isolatesBuildOf(const UvCommand &command, const string &package) {
  const UvSettings settings = settingsFor(command);
  Words exceptions = settings.packagesWithoutIsolation;
  append(exceptions, command.packagesWithoutIsolation);
  const auto mayBeMeant = [&](const string &name) {
    return package.empty() || normalName(name) == normalName(package);
  };
  return !settings.skipsIsolation && std::ranges::none_of(exceptions, mayBeMeant);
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
  const bool asksSettings = command.python.empty() && command.subcommand == "pip";
  const string python = asksSettings ? settingsFor(command).pythonOfPip : command.python;
  // Otherwise it is a version, which the environment below has to have.
  if (string named = pathFrom(command.directory, python); !python.empty() && exists(named))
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
