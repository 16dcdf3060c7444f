// What a toolkit has to suit.
#pragma once

#include "Setup/Python.h"
#include "Toolchain/Gpus.h"
#include "Toolchain/Toolkit.h"

namespace nvplus {

struct Objection {
  /// The worst comes last.
  enum Kind { TooOldForGpu, TooNewForGpu, TooNewForDriver, NotTorchs };

  Kind kind;
  string text; ///< the end of a sentence that starts with the toolkit
};

/// Greater for the toolkit that suits better. The first member counts most.
struct Merit {
  int fitness = 0; ///< 0 without an objection, and lower for a worse one
  bool isTorchs = false, driverCompilesItsPtx = false;
  Version version;

  auto operator<=>(const Merit &) const = default;
};

struct Job {
  Driver driver;
  PythonEnvironment python;
  bool isJetson = false;

  optional<Version> cudaOfTorch() const { return python.torch ? python.torch->cuda : std::nullopt; }
  /// The worst that speaks against a toolkit with these targets.
  optional<Objection> objectionTo(Version version, const vector<Architecture> &architectures) const;
  optional<Objection> objectionTo(const Toolkit &toolkit) const {
    return objectionTo(toolkit.version, toolkit.architectures);
  }
  /// The same for a release that need not be installed, nor known.
  optional<Objection> objectionToRelease(Version version) const;
  /// Whether a GPU has come out after every release that we know.
  bool hasUnknownGpu() const;
  Merit meritOf(Version version, const vector<Architecture> &architectures) const;
  /// The release to install; nothing if none that `install` can get would do.
  optional<Version> bestRelease() const;
};

/// An empty command stands for any build in the active environment.
Job jobOf(const Words &command, bool heedsLocalGpus, Cache &cache);

/// For a build that has named no architecture, and so got this one. Nothing if that is the local GPU's.
optional<string> adviceOnDefaultTarget(Architecture target, const Job &job);

/// For a build that took this long, and whose compiles had these flags for their targets. Nothing unless
/// `--plus-native` would have saved a wait.
optional<string> adviceOnUnusedTargets(const vector<Words> &targets, Duration taken, const Toolkit &toolkit,
                                       const Job &job);

/// Neither conda-forge nor NVIDIA's wheels have an nvcc before this.
inline constexpr Version oldestInstallable = {12, 0};

} // namespace nvplus
