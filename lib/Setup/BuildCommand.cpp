#include "Setup/BuildCommand.h"

#include "Platform/Files.h"
#include "Support/Pattern.h"
#include "Toolchain/CmakeFolder.h"
#include "Toolchain/Programs.h"

namespace nvplus {

static bool isPythonInstaller(const Words &command) {
  const string name = programName(command[0]);
  return name.starts_with("pip") || name == "uv" || (name.starts_with("python") && has(command, "pip"));
}

string buildToolOf(const Words &command) { return isPythonInstaller(command) ? "pip" : programName(command[0]); }

optional<string> isolationAdvice(const Words &command, const Job &job) {
  const bool isIsolated = isPythonInstaller(command) && !has(command, "--no-build-isolation") &&
                          variable("PIP_NO_BUILD_ISOLATION").empty() && variable("UV_NO_BUILD_ISOLATION").empty();
  if (!isIsolated || !job.python.torch)
    return {};
  for (const string &word : command) {
    const string setup = readFile(joinPath(word, "setup.py")).value_or("");
    const string project = readFile(joinPath(word, "pyproject.toml")).value_or("");
    const string_view requirements = before(after(after(project, "[build-system]"), "["), "]");
    if (containsAny(setup, {"import torch", "from torch"}) && !project.empty() && !contains(requirements, "torch"))
      return fmt::format("{} imports PyTorch, which an isolated build does not have; add `--no-build-isolation`",
                         joinPath(word, "setup.py"));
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
