// A header is not found, and a submodule that may hold it was never fetched.
#include "Advice/Case.h"
#include "Platform/Files.h"

namespace nvplus {

/// Whether the compiler has looked for the header inside this folder, or the header's path names it.
static bool mayHold(const string &submodule, const string &header, Case &c) {
  Words folders = c.context.invocation.includeFolders();
  folders.push_back(parentOf(absolutePath(c.reportedAt().file)));
  const auto leadsInside = [&](const string &folder) {
    return isBelow(absolutePath(joinPath(folder, header)), submodule);
  };
  return std::ranges::any_of(folders, leadsInside) || before(header, "/") == fileName(submodule);
}

void emptySubmodule(Case &c) {
  const auto *missing = c.fact<MissingHeader>();
  if (!missing || missing->header.starts_with("cuda_") || !c.reportedAt().isKnown() || c.context.seeksCures)
    return;
  if (c.context.kind == Context::HostLauncher && !c.context.isUnderRun)
    return;
  Words submodules = c.context.emptySubmodules(c.source().empty() ? c.reportedAt().file : c.source());
  std::erase_if(submodules, [&](const string &each) { return !mayHold(each, missing->header, c); });
  // A file of that name nearby is the likelier one.
  if (submodules.empty() || !c.context.foldersWithHeader(missing->header).empty())
    return;
  c.report("NV0731", fmt::format("<{}> is not found, probably because the submodule {} is empty", missing->header,
                                 submodules[0]));
  c.advise("run `git submodule update --init --recursive`; for a downloaded zip file, `git clone --recursive` instead");
}

} // namespace nvplus
