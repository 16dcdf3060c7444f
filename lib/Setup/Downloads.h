// The commands that get a toolkit or a gcc. A package manager solves, downloads and shows the progress.
#pragma once

#include "Knowledge/Version.h"
#include "Platform/Command.h"

namespace nvplus {

/// Each is a program's path, or empty.
struct PackageManagers {
  string python; ///< pip or uv
  string conda;  ///< micromamba, mamba or conda

  /// The interpreter's environment need not be active.
  static PackageManagers find(const string &interpreter);
};

struct Download {
  enum Kind { Wheels, CondaToolkit, CondaGcc };

  Kind kind = Wheels;
  string folder;
  Command command;
};

/// NVIDIA's wheels of older releases hold ptxas, but no nvcc.
inline constexpr Version oldestWheels = {13, 0};

/// Where the package manager puts a toolkit's wheels. Their records stay there.
string wheelsFolderOf(Version version);

/// Nothing if none of these managers has the release.
optional<Download> downloadOfToolkit(Version version, const PackageManagers &managers);
/// A gcc that the release supports, beside a toolkit that has come without one.
Download downloadOfGcc(Version version, const string &conda);

/// What to install first, for a release that has no download.
string adviceOnPackageManager(Version version);

} // namespace nvplus
