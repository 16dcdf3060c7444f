// One host compiler, and a toolkit's limits on them.
#pragma once

#include "Knowledge/Version.h"
#include "Toolchain/Cache.h"

namespace nvplus {

struct HostCompiler {
  enum Family { Gcc, Clang, Other };

  string path;
  Words flags; ///< those of the user's that choose its target and headers
  Family family = Other;
  Version version;
  string processor;          ///< of its target: x86_64, aarch64 and so on
  bool targetsGlibc = false; ///< as the toolkit does, and MinGW or musl does not
  bool compilesCxx = false;
  unsigned defaultDialect = 0; ///< 17 for C++17
  Words includeFolders;
  /// Files that change when the compiler is upgraded.
  Words evidence;

  /// "gcc 13.2"
  string name() const;
  string describe() const { return fmt::format("{} ({})", name(), path); }
  /// The system header that this name includes; empty if there is none.
  string findHeader(string_view header) const;
};

/// Those flags that change which headers a compiler finds, or what it compiles for.
Words flagsThatSelectHeaders(const Words &hostFlags);
HostCompiler probeHostCompiler(const string &path, const Words &flags, Cache &cache);

/// The newest major versions that a toolkit's `crt/host_config.h` lets pass; 0 for no limit.
struct HostLimits {
  unsigned gcc = 0;
  unsigned clang = 0;

  unsigned of(HostCompiler::Family family) const;
  bool allow(const HostCompiler &compiler) const;
};
HostLimits readHostLimits(const string &includeFolder, Cache &cache);

} // namespace nvplus
