#include "Toolchain/CmakeFolder.h"

#include "Platform/Files.h"

namespace nvplus {

static string buildFolder() {
  constexpr int deepestSubfolder = 12;
  // Ninja compiles in the top folder of the build, and make in one below it.
  string folder = absolutePath(".");
  for (int depth = 0; depth < deepestSubfolder && !exists(joinPath(folder, "CMakeCache.txt")); ++depth)
    folder = parentOf(folder);
  return folder;
}

string cmakeCacheFile() { return joinPath(buildFolder(), "CMakeCache.txt"); }

string_view valueInCmakeCache(string_view settings, string_view name) {
  return after(before(after(settings, fmt::format("\n{}:", name)), "\n"), "=");
}

string nvccConfiguredByCmake() {
  const string settings = readFile(cmakeCacheFile()).value_or("");
  for (const char *name : {"CMAKE_CUDA_COMPILER", "CUDAToolkit_NVCC_EXECUTABLE"})
    if (const string_view path = valueInCmakeCache(settings, name); isAbsolute(path))
      return string(path);
  return "";
}

vector<Version> versionsConfiguredByCmake(const string &compiler) {
  const string files = joinPath(buildFolder(), "CMakeFiles");
  vector<Version> versions;
  for (const string &name : listFolder(files)) {
    const string record =
        isDigit(name[0]) ? readFile(joinPath(files, name + "/CMakeCUDACompiler.cmake")).value_or("") : "";
    const optional<Version> version = Version::parse(after(record, "set(CMAKE_CUDA_COMPILER_VERSION \""));
    if (version && contains(record, fmt::format("set(CMAKE_CUDA_COMPILER \"{}\")", compiler)))
      versions.push_back(*version);
  }
  return versions;
}

} // namespace nvplus
