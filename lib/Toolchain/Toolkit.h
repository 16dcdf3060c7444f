// One installed CUDA toolkit.
#pragma once

#include "Knowledge/Releases.h"
#include "Platform/Command.h"
#include "Toolchain/Cache.h"

namespace nvplus {

struct Toolkit {
  string nvcc;
  Version version;
  unsigned build = 0; ///< 131 in V12.4.131
  string root;        ///< the folder that holds the real `bin/nvcc`
  string includeFolder;
  string libraryFolder;
  /// What nvcc puts in front of PATH. Debian keeps a `gcc` of the right version there.
  Words ownPath;
  vector<Architecture> architectures;
  Words dialects;
  /// The options in its help that our table lacks, or that older releases leave to the host compiler.
  Words newOptions;
  /// The values of its `-Werror`.
  Words warningKinds;
  /// What an nvcc that is a script adds to each command: a `-ccbin`, and `-allow-unsupported-compiler`.
  string scriptsHostCompiler;
  bool scriptSkipsHostCheck = false;

  string describe() const { return fmt::format("CUDA {} ({})", version.text(), nvcc); }
  bool supports(Architecture architecture) const { return has(architectures, architecture); }
  Architecture defaultArchitecture() const;
};

/// A script that stands for nvcc has none beside it.
bool hasProfile(const string &nvcc);

/// The command that runs this nvcc.
Command nvccCommand(const string &nvcc, const Words &arguments);
/// The same, less the user's `NVCC_*` variables.
Command nvccProbe(const string &nvcc, const Words &arguments);

/// Nothing if the program does not answer as nvcc does.
optional<Toolkit> probeToolkit(const string &nvcc, Cache &cache);

/// The CUDA version of the headers in a folder, if it has any.
optional<Version> versionOfHeaders(const string &includeFolder);

} // namespace nvplus
