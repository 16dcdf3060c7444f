// A repair, and what it is given after a failure.
#pragma once

#include "Repairs/Plan.h"
#include "Repairs/Trial.h"

namespace nvplus {

/// One run of a plan.
struct Attempt {
  Plan plan;
  Exit exit;
  /// Its output that has not been shown yet: all from the first error on.
  vector<Message> held;
  /// We could not run nvcc's steps ourselves, so it has no result.
  bool isAbandoned = false;
  /// Known if we have run them.
  optional<FailedStep> failedStep;
  /// Whose answer led to the next attempt.
  const Repair *answeredBy = nullptr;

  bool hasFailedByItself() const { return exit.status != 0 && !exit.signal && !held.empty(); }
  bool hasError(const std::function<bool(const Message &)> &fits) const;
};
/// Those of one call, the latest last.
using Attempts = vector<Attempt>;

struct Repair {
  string_view name;
  /// Each sees the plan as the repairs before it have left it.
  optional<Effect> (*forNvcc)(const Plan &) = nullptr;
  optional<Effect> (*forHostCompiler)(const Plan &) = nullptr;
  /// Is asked after each attempt that fails.
  optional<Change> (*answer)(const Attempts &, Trials &) = nullptr;
  /// Is asked at the end, if it has answered. Unless it has helped, the user sees the attempt that it first answered.
  bool (*hasHelped)(const Attempts &, Trials &) = nullptr;
  /// It is off unless a setting asks for it.
  bool isOnRequest = false;
  /// A test shows that, with the real nvcc.exe.
  bool worksOnWindows = false;
};

extern const Repair reachRepair, finishRepair, optionFilesRepair, hostFlagsRepair, hostCompilerRepair, legacyRepair,
    defaultDialectRepair, stdFunctionRepair, glibcMathRepair, floatTypesRepair, mallocAttributeRepair, vectorMathRepair,
    bridgeRepair, neonRepair, x86IntrinsicsRepair, launchStubsRepair, hostHeadersRepair, backportRepair, overlapRepair,
    nativeRepair, launcherRepair, slimRepair, reuseRepair, threadsRepair;

/// In the order in which they are made.
const Repairs &allRepairs();
/// `disabled` has names, or `all`, which spares the repairs that other settings have requested.
Repairs repairsSwitchedOn(const Words &disabled = {}, const Repairs &requested = {});
Repairs withRepair(const Repairs &repairs, const Repair &added);

/// How many targets nvcc compiles a CUDA source for.
unsigned deviceChainsOf(const Invocation &invocation);

/// Whether `--plus-backport` supplies this function.
bool isBackported(string_view function);

} // namespace nvplus
