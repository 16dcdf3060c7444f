#include "Toolchain/ToolkitSearch.h"

#include "Platform/Conventions.h"
#include "Platform/System.h"
#include "Toolchain/DataFolder.h"
#include "Toolchain/Pin.h"
#include "Toolchain/Programs.h"
#include "Toolchain/Reentry.h"

namespace nvplus {

string realNvcc(const string &named) {
  const string path = programAt(named);
  if (path.empty())
    return "";
  if (isOurselves(path)) {
    const optional<Pin> pin = readPinBeside(path).pin;
    return pin && !isOurselves(pin->nvcc) ? realNvcc(pin->nvcc) : "";
  }
  string given = absolutePath(path);
  if (exists(joinPath(parentOf(given), "nvcc.profile")))
    return given;
  string target = realPath(path);
  if (exists(joinPath(parentOf(target), "nvcc.profile")))
    return target;
  return isCompilerCacheName(target) || isRunningAboveUs(given) ? "" : given;
}

/// The entries of a folder that start with `prefix`, the highest version first.
static Words versionedFolders(const string &parent, string_view prefix) {
  Words names = listFolder(parent);
  std::erase_if(names, [&](const string &name) { return !name.starts_with(prefix); });
  std::stable_sort(names.begin(), names.end(), [&](const string &a, const string &b) {
    return Version::parse(a.substr(prefix.size())) > Version::parse(b.substr(prefix.size()));
  });
  for (string &name : names)
    name = joinPath(parent, name);
  return names;
}

static Words installFoldersOnWindows() {
  Words folders;
  if (!variable("CONDA_PREFIX").empty())
    folders.push_back(absolutePath(joinPath(variable("CONDA_PREFIX"), "Library")));
  // NVIDIA's installer sets such a variable for each toolkit, wherever it is put.
  for (unsigned major = releases().back().version.majorNumber + 1; major >= 10; --major)
    for (int minor = 9; minor >= 0; --minor)
      if (const string folder = variable(fmt::format("CUDA_PATH_V{}_{}", major, minor)); !folder.empty())
        folders.push_back(folder);
  for (const string &folder :
       versionedFolders(joinPath(variable("ProgramFiles"), "NVIDIA GPU Computing Toolkit/CUDA"), "v"))
    addOnce(folders, absolutePath(folder));
  return folders;
}

static Words installFolders() {
  if (const optional<string> given = variableIfSet("NVCC_PLUS_INSTALL_FOLDERS"))
    return splitFolders(*given);
  if (onWindows)
    return installFoldersOnWindows();
  Words folders = {variable("CONDA_PREFIX"), "/usr/local/cuda", "/opt/cuda", "/usr"};
  append(folders, versionedFolders("/usr/local", "cuda-"));
  append(folders, versionedFolders("/opt", "cuda-"));
  std::erase(folders, "");
  return folders;
}

/// Stops when `visit` returns true, so that a build pays only for the places before its nvcc.
static void visitCandidates(const std::function<bool(const FoundNvcc &)> &visit) {
  const auto offer = [&](const string &folder, const char *origin) {
    const string nvcc = realNvcc(joinPath(folder, "nvcc"));
    return !nvcc.empty() && visit({nvcc, origin});
  };
  for (const string &folder : foldersOnPath())
    if (offer(folder, "PATH"))
      return;
  for (const char *name : {"CUDA_HOME", "CUDA_PATH"})
    if (!variable(name).empty() && offer(joinPath(variable(name), "bin"), name))
      return;
  for (const string &folder : installFolders())
    if (offer(joinPath(folder, "bin"), "a usual install folder"))
      return;
  for (const Version version : privateToolkits())
    if (offer(joinPath(privateToolkitFolder(version), "bin"), "`nvcc-plus install`"))
      return;
}

optional<FoundNvcc> findNvcc() {
  optional<FoundNvcc> first;
  visitCandidates([&](const FoundNvcc &found) { return (first = found).has_value(); });
  return first;
}

string placesSearched() {
  Words places = {"PATH", "CUDA_HOME", "CUDA_PATH"};
  append(places, installFolders());
  return listing(places);
}

vector<InstalledToolkit> findToolkits(Cache &cache) {
  vector<InstalledToolkit> toolkits;
  Words roots;
  visitCandidates([&](const FoundNvcc &found) {
    const optional<Toolkit> toolkit = probeToolkit(found.path, cache);
    if (toolkit && !has(roots, realPath(toolkit->root))) {
      roots.push_back(realPath(toolkit->root));
      toolkits.push_back({*toolkit, found.origin});
    }
    return false;
  });
  return toolkits;
}

} // namespace nvplus
