#include "Toolchain/Checkout.h"

#include "Platform/Child.h"
#include "Platform/Files.h"
#include "Platform/Foreground.h"
#include "Platform/Streams.h"

namespace nvplus {

static string repositoryAround(const string &folder) {
  for (string above = folder; above != parentOf(above) && !above.empty(); above = parentOf(above))
    if (exists(joinPath(above, ".git")))
      return above;
  return folder;
}

Checkout Checkout::ofBuild() {
  const string here = realPath("."), given = variable(checkoutVariable);
  return {given.empty() ? repositoryAround(here) : given, here};
}

optional<string> Checkout::relativePathOf(string_view path) const {
  const auto liesInside = [&](string_view each) { return each == root || each.starts_with(root + "/"); };
  if (!liesInside(path) || !liesInside(workingFolder))
    return {};
  Words parts(split(workingFolder.substr(root.size()), '/').size(), "..");
  append(parts, split(path.substr(root.size()), '/'));
  return parts.empty() ? "." : join(parts, "/");
}

Exit runLister(const Words &arguments) {
  Command nvcc{{variable(listedNvccVariable)}};
  append(nvcc.words, arguments);
  if (!has(arguments, "--dryrun"))
    replaceProcess(nvcc);
  string listed;
  const Exit exit = Child(nvcc, {.isolated = false}).finish([&](string_view text) { listed += text; });
  // The front ends make the module's name from that path, and do not open it.
  constexpr string_view option = "--orig_src_path_name \"";
  writeTo(standardError, replaceAll(listed, fmt::format("{}{}/", option, Checkout::ofBuild().root), option));
  return exit;
}

} // namespace nvplus
