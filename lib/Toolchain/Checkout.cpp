#include "Toolchain/Checkout.h"

#include "Platform/Child.h"
#include "Platform/Files.h"
#include "Platform/Foreground.h"
#include "Platform/Streams.h"

#include <filesystem>

namespace nvplus {

/// The nearest folder that has an entry of this name, or else the given one.
static string folderWith(string_view name, const string &folder) {
  const string nearest = nearestFolderWith(folder, name);
  return nearest.empty() ? folder : nearest;
}

Checkout Checkout::ofBuild() {
  const string here = realPath("."), given = variable(checkoutVariable);
  return {given.empty() ? folderWith(".git", here) : given, here};
}

optional<string> Checkout::relativePathOf(string_view path) const {
  const auto liesInside = [&](string_view each) { return each == root || each.starts_with(root + "/"); };
  if (!liesInside(path) || !liesInside(workingFolder))
    return {};
  return std::filesystem::path(path).lexically_relative(workingFolder).generic_string();
}

Words findEmptySubmodules(const string &file) {
  const string root = folderWith(".gitmodules", parentOf(absolutePath(file)));
  const string list = decodeSavedText(readFile(joinPath(root, ".gitmodules")).value_or(""));
  Words empty;
  for (const string_view line : splitLines(list)) {
    const string folder = absolutePath(joinPath(root, trim(after(line, "="))));
    if (trim(before(line, "=")) == "path" && listFolder(folder).empty())
      empty.push_back(folder);
  }
  return empty;
}

Exit runLister(const Words &arguments) {
  Command nvcc{{variable(listedNvccVariable)}};
  append(nvcc.words, arguments);
  if (!has(arguments, "--dryrun"))
    replaceProcess(nvcc);
  string listed;
  const Exit exit = Child(nvcc, {.isolated = false}).finish([&](string_view text) { listed += text; });
  // The steps that open the source run in our folder. The front ends only make the module's name from its path.
  constexpr string_view option = "--orig_src_path_name \"";
  const string path(before(after(listed, option), "\""));
  const string relative = Checkout::ofBuild().relativePathOf(path).value_or(path);
  writeTo(standardError,
          path.empty() ? listed : replaceAll(listed, fmt::format("\"{}\"", path), fmt::format("\"{}\"", relative)));
  return exit;
}

} // namespace nvplus
