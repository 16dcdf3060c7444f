#include "Steps/SlimInputs.h"

#include "Parse/Parser.h"
#include "Platform/Files.h"
#include "Toolchain/Cache.h"

#include <set>
#include <system_error>

namespace nvplus {

/// The front ends know the standard library by name, and give some of its functions to the device.
static bool comesWithCompiler(string_view file) {
  return file.starts_with('<') || containsAny(file, {"/c++/", "/lib/gcc"}) || Cache::isProvided(file);
}

/// The shortest comes first, so that a library with several of them counts as one.
static Words includeFoldersOf(const Words &preprocessor) {
  Words folders;
  for (size_t index = 1; index < preprocessor.size(); ++index) {
    if (isOneOf(preprocessor[index - 1], {"-I", "-isystem"}))
      folders.push_back(preprocessor[index]);
    else if (preprocessor[index].starts_with("-I") && preprocessor[index] != "-I")
      folders.push_back(preprocessor[index].substr(2));
  }
  std::ranges::sort(folders, {}, &string::size);
  return folders;
}

FileFilter librariesIn(string_view preprocessed, const Words &preprocessor, SlimSettings settings) {
  std::map<string_view, size_t> sizes;
  std::set<string_view> libraries;
  for (string_view rest = preprocessed; !rest.empty();) {
    const string_view part = before(rest, "\n# ");
    const LineMarker marker = LineMarker::parse(before(part, "\n")).value_or(LineMarker());
    sizes[marker.file] += part.size();
    if (marker.entersFile && marker.isSystemHeader)
      libraries.insert(marker.file);
    rest.remove_prefix(std::min(rest.size(), part.size() + 1));
  }

  const Words folders = includeFoldersOf(preprocessor);
  const auto folderOf = [&](string_view file) {
    const auto folder =
        std::ranges::find_if(folders, [&](const string &each) { return file.starts_with(joinPath(each, "")); });
    return folder == folders.end() ? parentOf(file) : *folder;
  };
  std::map<string, size_t> sizesOfFolders;
  for (const auto &[file, size] : sizes)
    sizesOfFolders[folderOf(file)] += size;
  for (const auto &[file, size] : sizes)
    if (sizesOfFolders[folderOf(file)] >= settings.smallestLibrary)
      libraries.insert(file);
  std::erase_if(libraries, comesWithCompiler);
  return [libraries](string_view file) { return libraries.contains(file); };
}

static void writeForStep(const string &path, string_view text) {
  if (!writeInPlace(path, text))
    throw std::system_error(std::make_error_code(std::errc::io_error));
}

static bool isForHost(const NvccStep &frontEnd) { return frontEnd.output.empty(); }

/// gcc would warn of spellings that the front end's print does not have. Warnings that are errors must not be lost.
static HostWarnings hostWarningsFor(const NvccStep &hostCompile) {
  const auto makesErrors = [](const string &flag) { return startsWithAny(flag, {"-Werror", "-pedantic-errors"}); };
  return std::ranges::any_of(hostCompile.words, makesErrors) ? HostWarnings::Given : HostWarnings::Silenced;
}

void SlimInputs::prepare(const NvccStep &frontEnd) {
  const NvccStep &preprocessing = listed_.steps[frontEnd.inputs[0]];
  const string &path = preprocessing.output;
  const auto [entry, isNew] = changed_.try_emplace(path);
  if (!isNew)
    return;
  Input &input = entry->second;
  input.text = readFile(path).value_or("");
  const bool isLinked = containsAny(join(preprocessing.words), {"-D__CUDACC_RDC__", "-D__CUDACC_EWP__"});
  const DeviceLink link = isLinked ? DeviceLink::Follows : DeviceLink::None;
  input.view = std::make_unique<SlimView>(input.text, librariesIn(input.text, preprocessing.words, settings_), link);
  const SlimView &view = *input.view;
  const bool makesErrorsOfWarnings = contains(input.text, "diag_error");
  if (view.saving() <= settings_.smallestLibrary / 2 || makesErrorsOfWarnings)
    changed_.erase(entry);
  else
    writeForStep(path, isForHost(frontEnd) ? view.forHost() : view.forDevice());
}

/// The name in `function "space::name(int)" was declared but never referenced`, and in its kin.
static string_view nameCalledUnused(const Message &warning) {
  if (!containsAny(warning.text, {"never referenced", "never used"}))
    return {};
  return afterLast(before(before(after(warning.text, "\""), "\""), "("), "::");
}

bool SlimInputs::accept(const NvccStep &frontEnd, string_view messages) const {
  const auto input = changed_.find(listed_.steps[frontEnd.inputs[0]].output);
  if (input == changed_.end())
    return true;
  const SlimView &view = *input->second.view;
  for (const Message &warning : parseMessages(messages))
    if (const string_view name = nameCalledUnused(warning); !name.empty() && view.hidesUseOf(name))
      return false;
  if (!isForHost(frontEnd))
    return !contains(readFile(frontEnd.output).value_or(string(slimStandIn)), slimStandIn);

  const string path = wordAfter(frontEnd.words, "--gen_c_file_name");
  const optional<string> whole =
      view.restored(readFile(path).value_or(""), hostWarningsFor(listed_.first(NvccStep::HostCompile)));
  if (whole)
    writeForStep(path, *whole);
  return whole.has_value();
}

void SlimInputs::undo() {
  for (const auto &[path, input] : changed_)
    writeForStep(path, input.text);
  changed_.clear();
}

} // namespace nvplus
