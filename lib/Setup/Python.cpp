#include "Setup/Python.h"

#include "Options/Quoting.h"
#include "Platform/Child.h"
#include "Platform/Files.h"
#include "Setup/Uv.h"
#include "Support/Pattern.h"
#include "Toolchain/Programs.h"

namespace nvplus {

static string interpreterIn(const string &environment) {
  return findProgram("python", {joinPath(environment, "bin"), joinPath(environment, "Scripts"), environment});
}

static string activeInterpreter() {
  for (const char *name : {"VIRTUAL_ENV", "CONDA_PREFIX"})
    if (const string python = isAbsolute(variable(name)) ? interpreterIn(variable(name)) : ""; !python.empty())
      return python;
  return "";
}

/// Windows has a `python3` that only opens its store.
static string usualName() { return onWindows ? "python" : "python3"; }

string defaultInterpreter() {
  const string active = activeInterpreter();
  return active.empty() ? findProgram(usualName()) : active;
}

static string interpreterOfUv(const Words &command) {
  const optional<string> place = pythonPlaceOf(readUvCommand(command));
  if (!place)
    return findProgram(usualName());
  return isFolder(*place) ? interpreterIn(*place) : findProgram(*place);
}

/// Empty if it is no Python tool.
static string interpreterOfTool(const string &tool) {
  constexpr size_t largestScript = 1 << 20;
  string program = findProgram(tool);
  const string name = programName(tool);
  if (name.starts_with("python"))
    return program;
  const string script = readFile(program, largestScript).value_or("");
  if (script.starts_with("#!"))
    for (const string &word : splitCommand(trim(before(script, "\n").substr(2))))
      if (fileName(word).starts_with("python"))
        return findProgram(word);
  if (!name.starts_with("pip") || program.empty())
    return "";
  // A shim, a script whose first line was too long for the kernel, or a pip.exe in Python's `Scripts`.
  return findProgram(usualName(), {parentOf(program), parentOf(parentOf(program))});
}

string interpreterOf(const Words &command) {
  if (!command.empty() && programName(command[0]) == "uv")
    return interpreterOfUv(command);
  const string own = command.empty() ? "" : interpreterOfTool(command[0]);
  return own.empty() ? activeInterpreter() : own;
}

/// `name = 'value'`, with or without a type.
static string assignedIn(string_view source, string_view name) {
  const Words match = search(source, fmt::format("^{}(:[^=]*)? *= *['\"]([^'\"]*)", name));
  return match.empty() ? "" : match[2];
}

PythonEnvironment readPythonEnvironment(const string &interpreter) {
  PythonEnvironment environment{interpreter};
  if (interpreter.empty())
    return environment;
  const Command query{.words = {interpreter, "-c", "import sys; print('\\n'.join(sys.path))"},
                      .environment = {{"PYTHONIOENCODING", "utf-8:surrogateescape"}},
                      .writesUtf8 = true};
  const Captured path = capture(query, std::chrono::seconds(5));
  for (const string &folder : split(path.output, '\n')) {
    if (const optional<string> source = readFile(joinPath(folder, "torch/version.py")); source && !environment.torch)
      environment.torch = {assignedIn(*source, "__version__"), Version::parse(assignedIn(*source, "cuda")),
                           joinPath(folder, "torch")};
    if (const optional<string> source = readFile(joinPath(folder, "pip/__init__.py")); source && !environment.pip)
      environment.pip = Version::parse(assignedIn(*source, "__version__"));
    for (const string &package : listFolder(joinPath(folder, "nvidia")))
      if (const string nvcc = fmt::format("{}/nvidia/{}/bin/nvcc", folder, package); isProgram(nvcc))
        environment.nvccs.push_back(nvcc);
  }
  // An environment that is named by its interpreter need not be active.
  const string prefix = parentOf(parentOf(interpreter));
  if (exists(joinPath(prefix, "conda-meta")) && isProgram(joinPath(prefix, "bin/nvcc")))
    environment.nvccs.push_back(joinPath(prefix, "bin/nvcc"));
  return environment;
}

} // namespace nvplus
