#include "Setup/BuildCommand.h"

#include "Platform/Files.h"
#include "Setup/PyProject.h"
#include "Setup/Uv.h"
#include "Support/Pattern.h"
#include "Toolchain/CmakeFolder.h"
#include "Toolchain/Programs.h"

namespace nvplus {

static bool isPythonInstaller(const Words &command) {
  const string name = programName(command[0]);
  return name.starts_with("pip") || name == "uv" || (name.starts_with("python") && has(command, "pip"));
}

string buildToolOf(const Words &command) { return isPythonInstaller(command) ? "pip" : programName(command[0]); }

/// The folders that the command may build: those that it names, as in `.[test]`, and uv's own project.
static Words projectsBuiltBy(const Words &command) {
  const bool isUv = programName(command[0]) == "uv";
  const UvCommand uv = isUv ? readUvCommand(command) : UvCommand();
  if (const string own = projectFolderOf(uv); !own.empty()) {
    const auto leavesItUnbuilt = [](const string &word) {
      return isOneOf(word, {"--no-sync", "--no-install-project", "--no-install-workspace", "--no-install-local"});
    };
    const bool isBuilt = uv.subcommand != "lock" && std::ranges::none_of(command, leavesItUnbuilt);
    return isBuilt && pyProjectIn(own).hasBuildSystem ? Words{own} : Words();
  }
  Words folders;
  for (const string &word : command)
    if (const string folder(before(word, "[")); !folder.empty() && uv.subcommand != "run")
      folders.push_back(folder);
  const auto isProject = [](const string &folder) {
    return exists(joinPath(folder, "setup.py")) || exists(pyProjectFileIn(folder));
  };
  const bool buildsOwnFolder = uv.subcommand == "build" && std::ranges::none_of(folders, isProject);
  return buildsOwnFolder ? Words{uv.project} : folders;
}

static bool lacksTorchInIsolation(const string &folder, const Words &command, const Job &job) {
  constexpr Version firstPipToAlwaysIsolate = {25, 3};
  const bool isUv = programName(command[0]) == "uv";
  const optional<string> text = readFile(pyProjectFileIn(folder));
  const optional<PyProject> project = parsePyProject(text.value_or(""));
  if (!project)
    return false;
  const bool pipIsolates = text || has(command, "--use-pep517") || job.python.pip >= firstPipToAlwaysIsolate;
  const bool isIsolated = isUv ? isolatesBuildOf(readUvCommand(command), project->name) : pipIsolates;
  // torchvision and its kin bring PyTorch along.
  const auto bringsTorch = [](const string &requirement) { return contains(toLower(requirement), "torch"); };
  return isIsolated && std::ranges::none_of(project->buildRequirements, bringsTorch);
}

optional<string> isolationAdvice(const Words &command, const Job &job) {
  const bool isIsolated = isPythonInstaller(command) && !has(command, "--no-build-isolation") &&
                          variable("PIP_NO_BUILD_ISOLATION").empty() && variable("UV_NO_BUILD_ISOLATION").empty();
  if (!isIsolated || !job.python.torch)
    return {};
  for (const string &folder : projectsBuiltBy(command)) {
    const string script = joinPath(folder, "setup.py");
    if (containsAny(readFile(script).value_or(""), {"import torch", "from torch"}) &&
        lacksTorchInIsolation(folder, command, job))
      return fmt::format("{} imports PyTorch, which an isolated build does not have; add `--no-build-isolation`",
                         script);
  }
  return {};
}

static string folderToConfigure(const Words &command) {
  if (const string named = wordAfter(command, "-B"); !named.empty())
    return named;
  for (string_view word : command)
    if (consume(word, "-B") || exists(joinPath(word, "CMakeCache.txt")))
      return string(word);
  return ".";
}

Words argumentsForStaleCmakeFolder(const Words &command) {
  const auto isOtherMode = [](const string &word) {
    return isOneOf(word, {"--build", "--install", "--workflow", "--preset", "--version", "-E", "-P", "-N"});
  };
  if (programName(command[0]) != "cmake" || command.size() == 1 || std::ranges::any_of(command, isOtherMode))
    return {};
  const string settings = readFile(joinPath(folderToConfigure(command), "CMakeCache.txt")).value_or("");
  const string_view compiler = valueInCmakeCache(settings, "CMAKE_CUDA_COMPILER");
  if (!compiler.ends_with("NOTFOUND") && (!isAbsolute(compiler) || exists(compiler)))
    return {};
  Words arguments = {"-UCMAKE_CUDA_COMPILER", "-UCMAKE_PLATFORM_INFO_INITIALIZED"};
  if (contains(settings, "\nCMAKE_CUDA_ARCHITECTURES:STRING=\n"))
    arguments.emplace_back("-UCMAKE_CUDA_ARCHITECTURES");
  return arguments;
}

static bool isShell(const string &name) {
  Words shells = split(readFile("/etc/shells").value_or(""), '\n');
  append(shells, {variable("SHELL"), "sh", "bash", "zsh", "fish", "nix-shell", "cmd", "powershell", "pwsh"});
  return std::ranges::any_of(shells, [&](const string &shell) { return fileName(shell) == name; });
}

bool takesChargeOfTerminal(const Words &command) {
  const string name = programName(command[0]);
  const bool isInterpreter = isShell(name) || !search(name, "^i?python[0-9.]*$").empty();
  const bool showsPrompt = isInterpreter && (command.size() == 1 || has(command, "-i"));
  return showsPrompt || isOneOf(name, {"ccmake", "gdb", "cuda-gdb", "vim", "nvim", "emacs", "tmux"});
}

} // namespace nvplus
