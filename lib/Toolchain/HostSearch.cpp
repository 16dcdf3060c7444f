#include "Toolchain/HostSearch.h"

#include "Platform/Conventions.h"
#include "Toolchain/DataFolder.h"
#include "Toolchain/Programs.h"

namespace nvplus {

static Words compilerFolders() {
  if (onWindows) // where nvcc takes cl.exe alone
    return {};
  Words folders = foldersOnPath();
  if (!variable("CONDA_PREFIX").empty())
    folders.push_back(joinPath(variable("CONDA_PREFIX"), "bin"));
  for (const string &name : listFolder("/opt/rh"))
    if (startsWithAny(name, {"gcc-toolset-", "devtoolset-"}))
      folders.push_back("/opt/rh/" + name + "/root/usr/bin");
  return folders;
}

static Words candidatesIn(const Words &folders) {
  Words candidates, targets;
  for (const string &folder : folders) {
    Words names = listFolder(folder);
    std::erase_if(names, [](const string &name) { return !isCxxCompilerName(name); });
    std::stable_sort(names.begin(), names.end(), [](const auto &a, const auto &b) { return a.size() < b.size(); });
    for (const string &name : names) {
      const string path = absolutePath(joinPath(folder, name)), target = realPath(path);
      if (isProgram(path) && !isCompilerCacheName(target) && !isOurselves(target) && !has(targets, target)) {
        candidates.push_back(path);
        targets.push_back(target);
      }
    }
  }
  return candidates;
}

vector<HostCompiler> findHostCompilers(Cache &cache) {
  vector<HostCompiler> compilers;
  for (const string &path : candidatesIn(compilerFolders()))
    if (HostCompiler compiler = probeHostCompiler(path, {}, cache);
        compiler.compilesCxx && compiler.targetsGlibc && compiler.family != HostCompiler::Other)
      compilers.push_back(std::move(compiler));
  std::stable_sort(compilers.begin(), compilers.end(), [](const HostCompiler &a, const HostCompiler &b) {
    return a.family != b.family ? a.family < b.family : a.version > b.version;
  });
  return compilers;
}

optional<HostCompiler> findSupportedHostCompiler(const HostLimits &limits, const string &processor, Cache &cache) {
  const Words folders = compilerFolders();
  const Words key = {"choice", fmt::format("{} {} {}", limits.gcc, limits.clang, processor), join(folders, ":")};
  const Record record = cache.remember(key, [&] {
    Record chosen{.evidence = folders};
    for (const HostCompiler &compiler : findHostCompilers(cache)) {
      append(chosen.evidence, compiler.evidence);
      if (limits.allow(compiler) && compiler.processor == processor && !chosen.fields.contains("path"))
        chosen.fields["path"] = {compiler.path};
    }
    return chosen;
  });
  if (!record.text("path").empty())
    return probeHostCompiler(record.text("path"), {}, cache);
  // These come last, since they see none of the system's headers.
  for (const Version version : privateToolkits()) {
    HostCompiler own = probeHostCompiler(joinPath(compilerFolderOf(privateToolkitFolder(version)), "g++"), {}, cache);
    if (own.compilesCxx && limits.allow(own) && own.processor == processor)
      return own;
  }
  return {};
}

} // namespace nvplus
