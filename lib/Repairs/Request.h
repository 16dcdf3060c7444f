// What a plan is made from, and the changes that can be made to that.
#pragma once

#include "Knowledge/Architecture.h"
#include "Options/Invocation.h"
#include "Repairs/Cure.h"
#include "Syntax/Editing.h"
#include "Toolchain/Toolkit.h"
#include "Views/View.h"

namespace nvplus {

struct Repair;
using Repairs = vector<const Repair *>;

/// What a compile's need for memory is judged by.
struct Workload {
  enum Kind { Host, Cuda, LargeCuda };

  Kind kind = Host;
  /// How many of its steps may run at once.
  unsigned processes = 1;
};

/// What a call shares with the other jobs of its build.
class Resources {
public:
  virtual ~Resources() = default;
  /// Reserves up to this many cores beyond our own, and says how many it has.
  virtual unsigned claimCores(unsigned wanted) = 0;
  virtual void releaseCores() = 0;
  /// Waits until the other jobs leave enough, if we know of them.
  virtual void claimMemory(Workload work) = 0;
  /// Whether we know of the other jobs, and so can wait for them.
  virtual bool canBeAlone() const = 0;
  virtual void waitToBeAlone() = 0;
};

struct Request {
  /// As the user gave it.
  Invocation invocation;
  Toolkit toolkit;
  /// Set for a call that goes straight to a host compiler, and has no toolkit.
  string directCompiler;
  /// A ccache or sccache that is to run the compiler.
  string compilerCache;
  /// The one that `--plus-launcher` names, if it is installed.
  string launcher;

  /// Those that are switched on, in their order.
  Repairs repairs;
  string hostCompiler; ///< a path, "auto" or empty
  string pinnedHostCompiler;
  bool heedsLocalGpus = true;
  /// A pin, or `run`, stands for `-allow-unsupported-compiler`.
  bool mayBridge = false;
  /// Null for a plan that is not to be run for the user.
  Resources *resources = nullptr;
  bool keepsToOneCore = false, leavesStepsToNvcc = false;
  /// As with `--plus-slim=always`.
  bool takesAllAsLarge = false;
  /// Null for a call that is not to be finished.
  CureSource *cureSource = nullptr;

  /// What failures of this call have shown.
  Repairs calledFor;
  Lessons lessons;
  Cures cures;

  unsigned claimCores(unsigned wanted) const {
    return resources && !keepsToOneCore ? resources->claimCores(wanted) : 0;
  }
};

/// A repair's answer to a failure, or what a fix does to the command or to the sources.
struct Change {
  Words added;
  /// The words of each argument that goes.
  vector<Words> dropped;
  /// In place of the failing target.
  optional<Architecture> target;
  /// The one that gives the error, where a command has several. By default the oldest.
  optional<Architecture> failingTarget;
  string nvcc;         ///< another toolkit's
  string hostCompiler; ///< another one's path, or "auto"
  const Repair *switchedOn = nullptr, *calledFor = nullptr;
  optional<Lessons> lessons;
  optional<Cures> cures;
  bool keepsToOneCore = false, leavesStepsToNvcc = false;
  /// The plan runs again even if its command is the same; with `waitsToBeAlone`, once the other jobs have ended.
  bool repeats = false, waitsToBeAlone = false;
  /// It is a shot in the dark. Those are bounded by time, and not counted among the fixes.
  bool isExperiment = false;
  vector<Replacement> edits;
};

/// Has nvcc give its CUDA sources to the host compiler alone. The phase is left out.
Change asPlainCxx(const Invocation &invocation);

/// Nothing if the change names a program that is no nvcc. Targets and edits are left to a trial.
optional<Request> withChange(Request request, const Change &change, Cache &cache);

} // namespace nvplus
