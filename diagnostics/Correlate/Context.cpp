#include "Correlate/Context.h"

#include "Knowledge/Libraries.h"
#include "Knowledge/StandardHeaders.h"
#include "Options/Targets.h"

namespace nvplus {

const Words &Context::linesOf(const string &file) {
  const auto [entry, isNew] = lines_.try_emplace(file);
  if (isNew) {
    const string text = decodeSavedText(readSource(file));
    for (const string_view line : splitLines(text))
      entry->second.emplace_back(line);
  }
  return entry->second;
}

const SourceFile &Context::sourceFile(const string &file) {
  return sourceFiles_.try_emplace(file, linesOf(file)).first->second;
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
    for (const string &header : sourceFile(files[next]).includedHeaders) {
      const auto holdsHeader = [&](const string &folder) { return hasFile(joinPath(folder, header)); };
      const auto folder = std::find_if(folders.begin(), folders.end(), holdsHeader);
      if (folder != folders.end() && isUserFile(joinPath(*folder, header)))
        addOnce(files, joinPath(*folder, header));
    }
  }
  return files;
}

bool Context::isUserFile(string_view path) {
  if (path.empty() || path.starts_with('<') || containsAny(path, {"tmpxft_", ".cudafe1."}))
    return false;
  if (isSourceFile(path))
    return true;
  if (libraryOfFile(path) || isHeaderOfHostCompiler(path) || Cache::isProvided(path) ||
      startsWithAny(path, {"/usr/lib/", "/usr/local/cuda", "/opt/cuda", "/opt/rh/", "/nix/store/", "/gnu/store/"}) ||
      containsAny(path, {"/usr/include/", "-linux/include/", "/bin/../include/", "-linux-gnu/include/", "/include/crt/",
                         "-packages/", "NVIDIA GPU Computing Toolkit", "Microsoft Visual Studio", "Windows Kits"}))
    return false;
  // A log does not say where its toolkit lies.
  if (kind == Log && findName(fmt::format("<{}>", afterLast(path, "/include/"))) && contains(path, "/include/"))
    return false;
  const Toolchain *known = kind == Nvcc ? toolchain() : nullptr;
  return !known || known->headerFolder.empty() || !isBelow(realPath(path), realPath(known->headerFolder));
}

bool Context::mentions(string_view text) {
  const auto holdsText = [&](const Message &warning) { return contains(warning.text, text); };
  return contains(join(invocation.commandLine()), text) ||
         std::any_of(earlierWarnings.begin(), earlierWarnings.end(), holdsText);
}

vector<Architecture> Context::supportedArchitectures() {
  if (toolchain())
    return toolchain()->toolkit.architectures;
  const optional<Version> version = cudaVersion();
  if (!version || !isWithinTable(*version))
    return {};
  return releaseAtOrBefore(*version).architectures;
}

optional<Architecture> Context::defaultTarget() {
  if (toolchain())
    return toolchain()->toolkit.defaultArchitecture();
  // A log shows neither what an options file holds, nor nvcc's variables.
  const optional<Version> version = cudaVersion();
  if (!knowsCommand() || invocation.has(Opt::OptionsFile) || !version || !isWithinTable(*version))
    return {};
  return releaseAtOrBefore(*version).defaultArchitecture;
}

vector<Architecture> Context::targets() {
  vector<Architecture> found;
  const Words names = targetsOf(invocation).compiled;
  for (const string &name : names) {
    if (const optional<Architecture> architecture = Architecture::parse(name))
      addOnce(found, *architecture);
    if (const vector<Architecture> all = supportedArchitectures(); name.starts_with("all") && !all.empty())
      addOnce(found, all.front());
    if (name == "native")
      for (const Gpu &gpu : gpus())
        addOnce(found, {gpu.architecture});
  }
  // Without a GPU, `native` falls back on the default.
  const bool usesDefault = names.empty() || (found.empty() && kind == Nvcc);
  if (const optional<Architecture> fallback = usesDefault ? defaultTarget() : std::nullopt)
    found.push_back(*fallback);
  std::sort(found.begin(), found.end());
  return found;
}

} // namespace nvplus
