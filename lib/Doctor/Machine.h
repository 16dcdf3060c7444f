// What the doctor knows of a machine, and its checks of it.
#pragma once

#include "Doctor/Finding.h"
#include "Repairs/Repair.h"
#include "Setup/Python.h"
#include "Toolchain/Distribution.h"
#include "Toolchain/Gpus.h"
#include "Toolchain/ToolkitSearch.h"
#include "Toolchain/VisualStudio.h"

namespace nvplus {

struct Pair {
  /// The last two are what the headers of a toolkit and of an MSVC toolset say, without a compile.
  enum Outcome { Plain, Repaired, Bridged, Fails, Untested, Accepted, Refused };

  string nvcc;
  string hostCompiler;
  Outcome outcome = Plain;
  Words repairs;
  /// Of the two, for people.
  string names;
};

struct Machine {
  vector<InstalledToolkit> toolkits;
  /// The one that a build would use.
  optional<InstalledToolkit> chosen;
  vector<HostCompiler> compilers;
  vector<MsvcToolset> toolsets;
  vector<Pair> pairs;
  Driver driver;
  Distribution distribution;
  /// What the settings ask of every compile.
  Request request;
  optional<Torch> torch;

  /// With the chosen toolkit.
  Plan planFor(const Words &arguments, Cache &cache) const;
};

Machine surveyMachine(const optional<FoundNvcc> &nvcc, const Request &request, Cache &cache);
/// Those that compile nothing, and so are quick. A check that breaks becomes a finding, and the others go on.
Findings checkMachine(const Machine &machine, Cache &cache);
Findings checkByCompiling(const Machine &machine, Cache &cache);

/// Unsupported pairs take a real compile each. Those past the time limit are left for the next call.
void tryPairs(const Machine &machine, Cache &cache, const std::function<void(const Pair &)> &sink);

Findings checkToolkit(const Machine &machine, Cache &cache);
/// For a machine with a toolkit.
Finding checkVisualStudio(const Machine &machine);
Findings checkMixedToolkits(const Machine &machine, Cache &cache);
Findings checkDriver(const Machine &machine, Cache &cache);
Findings checkWsl(const Machine &machine, Cache &cache);
Findings checkCompatibilityPackage(const Machine &machine, Cache &cache);
Findings checkTorch(const Machine &machine, Cache &cache);
Findings checkStubLibrary(const Machine &machine, Cache &cache);
Findings checkToolkitAgainstDriver(const Machine &machine, Cache &cache);
Findings checkToolkitAgainstGpus(const Machine &machine, Cache &cache);
Findings compileAndLaunch(const Machine &machine, Cache &cache);

} // namespace nvplus
