#include "Correlate/Context.h"

#include "Options/Targets.h"

namespace nvplus {

BuildSystem buildSystemShownBy(string_view text) {
  static constexpr std::pair<string_view, BuildSystem> signs[] = {
      {"CMakeFiles", BuildSystem::CMake},      {"TORCH_EXTENSION_NAME", BuildSystem::PyTorch},
      {".vcxproj", BuildSystem::VisualStudio}, {".p/", BuildSystem::Meson},
      {"/release/build/", BuildSystem::Cargo}, {"/debug/build/", BuildSystem::Cargo}};
  for (const auto &[sign, system] : signs)
    if (contains(text, sign))
      return system;
  return BuildSystem::Unknown;
}

const Words &Context::linesOf(const string &file) {
  constexpr size_t largestSource = size_t{8} << 20;
  const auto [entry, isNew] = lines_.try_emplace(file);
  if (isNew && kind != Log) {
    const string text = decodeSavedText(readFile(file, largestSource).value_or(""));
    for (const string_view line : splitLines(text))
      entry->second.emplace_back(line);
  }
  return entry->second;
}

string Context::lineAt(const Location &location) {
  const Words &lines = linesOf(location.file);
  return location.line && location.line <= lines.size() ? lines[location.line - 1] : "";
}

const Words &Context::userFiles() {
  constexpr size_t mostFiles = 200;
  if (userFiles_)
    return *userFiles_;
  Words &files = userFiles_.emplace(invocation.inputs());
  std::erase_if(files, [](const string &file) { return !isSourceFile(file) && !file.ends_with(".cuh"); });
  for (size_t next = 0; next < files.size() && files.size() < mostFiles; ++next) {
    Words folders = {parentOf(files[next])};
    append(folders, invocation.values(Opt::IncludePath));
    for (const string &line : linesOf(files[next])) {
      string_view rest = trimLeft(line);
      const bool isDirective = consume(rest, "#");
      rest = trimLeft(rest);
      if (!isDirective || !consume(rest, "include") || trim(rest).size() < 3)
        continue;
      const string_view header = before(before(trim(rest).substr(1), "\""), ">");
      const auto folder = std::find_if(folders.begin(), folders.end(),
                                       [&](const string &each) { return exists(joinPath(each, header)); });
      if (folder != folders.end() && isUserFile(joinPath(*folder, header)))
        addOnce(files, joinPath(*folder, header));
    }
  }
  return files;
}

string_view templateLibraryOf(string_view path) {
  const string text = "/" + replaceAll(path, "\\", "/");
  if (isSourceFile(text))
    return "";
  if (contains(text, "/cub/") && text.ends_with(".cuh"))
    return "CUB";
  if (contains(text, "/thrust/") && endsWithAny(text, {".h", ".inl", ".hpp"}))
    return "Thrust";
  return containsAny(text, {"/cuda/std/", "/include/cuda/__", "/cccl/cuda/"}) ? "libcu++" : "";
}

bool Context::isUserFile(string_view path) {
  if (path.empty() || path.starts_with('<') || containsAny(path, {"tmpxft_", ".cudafe1."}))
    return false;
  if (isSourceFile(path))
    return true;
  if (!templateLibraryOf(path).empty() || Cache::isProvided(path) ||
      startsWithAny(path, {"/usr/include/", "/usr/lib/", "/usr/local/cuda", "/opt/cuda", "/opt/rh/"}) ||
      containsAny(path, {"/include/c++/", "/lib/gcc", "/lib/clang/", "/usr/include/", "-linux/include/",
                         "/bin/../include/", "-linux-gnu/include/", "/include/crt/", "-packages/",
                         "NVIDIA GPU Computing Toolkit", "Microsoft Visual Studio", "Windows Kits"}))
    return false;
  const Toolchain *known = kind == Nvcc ? toolchain() : nullptr;
  return !known || known->headerFolder.empty() || !realPath(path).starts_with(realPath(known->headerFolder) + "/");
}

vector<Architecture> Context::supportedArchitectures() {
  if (toolchain())
    return toolchain()->toolkit.architectures;
  return cudaVersion() ? releaseAtOrBefore(*cudaVersion()).architectures : vector<Architecture>();
}

vector<Architecture> Context::targets() {
  vector<Architecture> found;
  const Words names = targetsOf(invocation).compiled;
  for (const string &name : names)
    if (const optional<Architecture> architecture = Architecture::parse(name))
      addOnce(found, *architecture);
    else if (const auto all = supportedArchitectures(); name.starts_with("all") && !all.empty())
      addOnce(found, all.front());
    else if (name == "native")
      for (const Gpu &gpu : gpus())
        addOnce(found, {gpu.architecture});
  const bool usesDefault = names.empty() ? knowsCommand() : found.empty() && kind == Nvcc;
  if (usesDefault && cudaVersion())
    found.push_back(toolchain() ? toolchain()->toolkit.defaultArchitecture()
                                : releaseAtOrBefore(*cudaVersion()).defaultArchitecture);
  std::sort(found.begin(), found.end());
  return found;
}

} // namespace nvplus
