#include "Fix/FolderCopy.h"

#include "Platform/Child.h"
#include "Platform/SearchPath.h"
#include "Platform/System.h"
#include "Support/UsageError.h"

namespace nvplus {

/// The copy has the same path below a root of ours, with links to all that lies around it.
FolderCopy::FolderCopy() {
  constexpr size_t mostBytes = size_t{4} << 30;
  if (!canConfineWrites())
    throw UsageError("`--diff` needs Landlock (Linux 5.19 or newer) to keep the build from changing your files; "
                     "without it, commit your work, run `fix`, and see `git diff`");
  const string original = realPath("."), scratch = realPath(scratch_.path()), root = joinPath(scratch, "root");
  if (scratch.empty() || isBelow(scratch, original) || bytesBelow(original) > mostBytes)
    throw UsageError(
        "`--diff` builds in a copy of the current folder, which has to be below 4 GiB, and not hold TMPDIR");
  if (isBelow(original, "/dev"))
    throw UsageError("`--diff` cannot protect a folder below /dev, where every build has to write");
  path_ = root + original;
  makeFolders(parentOf(path_));
  makeFolders(joinPath(scratch, "tmp"));
  if (const Captured done =
          capture({{findProgram("cp"), "-a", "--reflink=auto", original, path_}}, std::chrono::hours(1));
      !done.exit.succeeded())
    throw UsageError("cannot copy the current folder: " + string(trim(done.output)));
  for (string folder = parentOf(original); !folder.empty(); folder = parentOf(folder))
    for (const string &name : listFolder(folder))
      makeLink(joinPath(folder, name), root + joinPath(folder, name));
}

Command FolderCopy::confinedCommand() const {
  const string &scratch = scratch_.path();
  return {.environment = {{"TMPDIR", joinPath(scratch, "tmp")},
                          {"XDG_CACHE_HOME", joinPath(scratch, "cache")},
                          {"CCACHE_DISABLE", "1"},
                          {"PWD", path_}},
          .writableFolders = {scratch, "/dev"}};
}

string FolderCopy::patchOf(const Fixer &fixer) const {
  string patch;
  for (const auto &[name, versions] : fixer.changedFiles()) {
    const string before = joinPath(scratch_.path(), "before"), after = joinPath(scratch_.path(), "after");
    writeAtomically(before, versions.original);
    writeAtomically(after, versions.current);
    patch +=
        capture({{findProgram("diff"), "-au", "--label", "a/" + name, "--label", "b/" + name, before, after}}).output;
  }
  return patch;
}

} // namespace nvplus
