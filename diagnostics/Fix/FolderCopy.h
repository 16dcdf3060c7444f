// The copy of the current folder in which `fix --diff` builds.
#pragma once

#include "Fix/Fixer.h"

namespace nvplus {

class FolderCopy {
public:
  /// Throws a UsageError if it cannot be made, or a build could not be kept inside it.
  FolderCopy();

  const string &path() const { return path_; }
  /// A command that can write nowhere else, and has its temporary files and caches there too.
  Command confinedCommand() const;
  string patchOf(const Fixer &fixer) const;

private:
  ScratchFolder scratch_;
  string path_;
};

} // namespace nvplus
