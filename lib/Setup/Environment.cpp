#include "Setup/Environment.h"

#include "Platform/Conventions.h"
#include "Platform/SearchPath.h"
#include "Platform/System.h"
#include "Toolchain/Pin.h"

namespace nvplus {

/// The value in front of a list that a variable may hold already.
static string inFrontOf(const string &name, const string &value) {
  Words items = splitFolders(variable(name));
  std::erase(items, value);
  items.insert(items.begin(), value);
  return join(items, string(1, folderListSeparator));
}

/// The flags that follow the compiler's name in a variable, with a space before them.
static string flagsKeptIn(const string &name) {
  const string value = variable(name);
  return contains(value, " -") ? value.substr(value.find(" -")) : "";
}

static Assignment withLauncher(const string &name, const string &launcher) {
  Words launchers = split(variable(name), ';');
  std::erase_if(launchers, [](const string &each) { return fileName(each).starts_with("nvcc-plus"); });
  launchers.insert(launchers.begin(), launcher);
  return {name, join(launchers, ";"), "so that CMake's compiles and links are explained"};
}

static void addLaunchers(vector<Assignment> &assignments, const string &pin) {
  for (const char *name : {"CMAKE_C_COMPILER_LAUNCHER", "CMAKE_CXX_COMPILER_LAUNCHER", "CMAKE_CUDA_COMPILER_LAUNCHER",
                           "CMAKE_C_LINKER_LAUNCHER", "CMAKE_CXX_LINKER_LAUNCHER", "CMAKE_CUDA_LINKER_LAUNCHER"})
    assignments.push_back(withLauncher(name, fmt::format("{}/bin/{}", pin, launcherName)));
}

vector<Assignment> environmentForOldProjects() {
  if (!variable("CMAKE_POLICY_VERSION_MINIMUM").empty())
    return {};
  return {{"CMAKE_POLICY_VERSION_MINIMUM", "3.5", "CMake 4 would refuse a project for an older one"}};
}

vector<Assignment> environmentOnWindows() {
  return {withLauncher("CMAKE_CUDA_COMPILER_LAUNCHER", replaceAll(ownProgram(), "\\", "/"))};
}

vector<Assignment> environmentFor(const string &pin, const Toolkit &toolkit, const HostChoice &host, const Job &job) {
  const string nvcc = joinPath(pin, "bin/nvcc");
  string path = inFrontOf("PATH", joinPath(pin, "bin"));
  if (!host.compilerFolder.empty())
    path += folderListSeparator + host.compilerFolder;
  vector<Assignment> assignments = {
      {"PATH", path, "for `nvcc` in make, Meson and scripts"},
      {"CUDA_HOME", pin, "for PyTorch and most setup.py files"},
      {"CUDA_PATH", pin, "for CuPy, Makefiles and CMake's FindCUDA"},
      {"CUDA_ROOT", pin, "for Rust's crates and PyCUDA"},
      {"CUDAToolkit_ROOT", pin, "for CMake's FindCUDAToolkit"},
      {"CUDACXX", nvcc + flagsKeptIn("CUDACXX"), "for CMake's CUDA language"},
      {"NVCC", nvcc + flagsKeptIn("NVCC"), "for Makefiles and Rust's cc crate"},
      {"CUDA_NVCC_EXECUTABLE", nvcc, "for CMake's FindCUDA, which would call the real one"},
      {"CCACHE_EXTRAFILES", inFrontOf("CCACHE_EXTRAFILES", recordOfPin(pin)),
       "so that a ccache in front of us tells toolkits apart"}};
  for (const char *name : {"CUDAHOME", "CUDAPATH", "CUDA_DIR", "CUDA_INSTALL_PATH"})
    assignments.push_back({name, pin, "for Makefiles and scripts"});
  // These outrank the others in some tools, so one that names another toolkit would mix the two.
  for (const char *name : {"CUDA_TOOLKIT_ROOT_DIR", "CUDA_TOOLKIT_ROOT", "CUDA_BIN_PATH", "CUDA_TOOLKIT_PATH"})
    if (!variable(name).empty())
      assignments.push_back({name, pin, "it was set, and has to agree"});
  addLaunchers(assignments, pin);
  if (lacksLinkNames(toolkit))
    assignments.push_back({"LIBRARY_PATH", inFrontOf("LIBRARY_PATH", joinPath(pin, "lib64")),
                           "NVIDIA's wheels lack the names that a linker looks for"});
  if (job.python.torch && host.defaultIsUnfit)
    assignments.push_back({"TORCH_DONT_CHECK_COMPILER_ABI", "1", "PyTorch would refuse the compiler before we see it"});
  return assignments;
}

} // namespace nvplus
