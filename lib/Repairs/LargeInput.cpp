#include "Repairs/LargeInput.h"

#include "Knowledge/StandardHeaders.h"
#include "Views/Stretches.h"

#include <set>

namespace nvplus {

/// The name with its first quote or bracket; empty for any other line.
static string_view headerIncludedBy(string_view line) {
  line = trimLeft(line);
  if (!consume(line, "#"))
    return {};
  line = trimLeft(line);
  if (!consume(line, "include"))
    return {};
  line = trimLeft(line);
  return line.substr(0, line.find_first_of(">\"", 1));
}

static Words foldersSearchedBy(const Plan &plan) {
  Words folders = plan.invocation.includeFolders();
  const Words flags = plan.invocation.hostFlags();
  for (size_t index = 0; index < flags.size(); ++index) {
    if (flags[index].starts_with("-I"))
      folders.push_back(flags[index].substr(2));
    if (index > 0 && isOneOf(flags[index - 1], {"-I", "-isystem"}))
      folders.push_back(flags[index]);
  }
  if (plan.toolchain.host)
    append(folders, plan.toolchain.host->includeFolders);
  return folders;
}

/// Empty if it is not there, or does not count.
static string findLibraryHeader(string_view included, const string &includer, Words folders) {
  static const Words standard = standardHeaders();
  const string_view name = included.substr(1);
  if (has(standard, cxxFormOf(name)))
    return "";
  if (included.starts_with('"'))
    folders.insert(folders.begin(), parentOf(absolutePath(includer)));
  for (const string &folder : folders)
    if (const string path = isAbsolute(name) ? string(name) : joinPath(folder, name); exists(path))
      return isToolkitHeader(path) || contains(path, "/c++/") ? "" : realPath(path);
  return "";
}

bool hasLargeInput(const Plan &plan) {
  constexpr size_t largeSize = size_t{1} << 20;
  if (plan.request.takesAllAsLarge)
    return true;
  const Words folders = foldersSearchedBy(plan);
  Words toRead = plan.invocation.cudaSources();
  std::set<string> seen;
  const auto meet = [&](string_view included, const string &includer) {
    const string path = findLibraryHeader(included, includer, folders);
    if (!path.empty() && seen.insert(path).second)
      toRead.push_back(path);
  };
  for (const string &header : plan.invocation.values(Opt::PreInclude))
    meet('"' + header, "source");

  size_t size = 0;
  while (!toRead.empty() && size < largeSize) {
    const string path = std::move(toRead.back()), text = readFile(path).value_or("");
    toRead.pop_back();
    size += seen.contains(path) ? text.size() : 0;
    for (const string_view line : splitLines(text))
      if (const string_view included = headerIncludedBy(line); startsWithAny(included, {"<", "\""}))
        meet(included, path);
  }
  return size >= largeSize;
}

} // namespace nvplus
