// The pin that `run` shows to a build as its toolkit.
#pragma once

#include "Toolchain/HostCompiler.h"
#include "Toolchain/Toolkit.h"

namespace nvplus {

struct HostChoice {
  optional<HostCompiler> compiler;
  bool isBridged = false;
  /// The default compiler is missing, or the toolkit does not support it.
  bool defaultIsUnfit = false;
  /// A folder to put on PATH, where the machine has no C++ compiler of its own.
  string compilerFolder;
};

HostChoice chooseHostFor(const Toolkit &toolkit, const string &wanted, Cache &cache);

/// One for each combination, so that a folder never changes under a build that has stored its path.
string runPinFolderFor(const Toolkit &toolkit, const HostChoice &host);
/// Gives the reason if it is not there and cannot be made.
optional<string> ensureRunPin(const string &folder, const Toolkit &toolkit, const HostChoice &host);

} // namespace nvplus
