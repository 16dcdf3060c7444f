#include "Setup/Job.h"

#include "Knowledge/Releases.h"
#include "Repairs/LocalTargets.h"
#include "Toolchain/Distribution.h"
#include "Toolchain/Programs.h"

namespace nvplus {

optional<Objection> Job::objectionTo(Version version, const vector<Architecture> &architectures) const {
  // PyTorch refuses another major version, and only warns of another minor one.
  if (const optional<Version> torch = cudaOfTorch(); torch && torch->majorNumber != version.majorNumber)
    return Objection{Objection::NotTorchs,
                     fmt::format("does not suit PyTorch, which was built with CUDA {}", torch->text())};
  if (driver.ceiling && version.majorNumber > driver.ceiling->majorNumber)
    return Objection{Objection::TooNewForDriver,
                     fmt::format("is too new for the driver, which runs CUDA {} at most", driver.ceiling->text())};
  for (const Gpu &gpu : driver.gpus) {
    if (!gpu.architecture || architectures.empty() || has(architectures, Architecture{gpu.architecture}))
      continue;
    if (gpu.architecture < architectures.front().number)
      return Objection{Objection::TooNewForGpu, "is too new for " + gpu.describe()};
    return Objection{Objection::TooOldForGpu, "is too old for " + gpu.describe()};
  }
  return {};
}

static bool isUnknownGpu(const Gpu &gpu) {
  const bool isKnown = firstRelease([&](const Release &release) { return release.supports({gpu.architecture}); });
  return !isKnown && gpu.architecture > releases().back().architectures.front().number;
}

bool Job::hasUnknownGpu() const { return std::ranges::any_of(driver.gpus, isUnknownGpu); }

optional<Objection> Job::objectionToRelease(Version version) const {
  vector<Architecture> architectures = releaseAtOrBefore(version).architectures;
  for (const Gpu &gpu : driver.gpus)
    if (version > releases().back().version && isUnknownGpu(gpu))
      architectures.push_back({gpu.architecture});
  return objectionTo(version, architectures);
}

Merit Job::meritOf(Version version, const vector<Architecture> &architectures) const {
  const optional<Objection> objection = objectionTo(version, architectures);
  const bool driverCompilesItsPtx = version <= driver.ceiling.value_or(version);
  return {objection ? -1 - objection->kind : 0, version == cudaOfTorch(), driverCompilesItsPtx, version};
}

optional<Version> Job::bestRelease() const {
  if (isJetson)
    return {};
  vector<Version> versions;
  for (const Release &release : releases())
    versions.push_back(release.version);
  if (const optional<Version> torch = cudaOfTorch())
    versions.push_back(*torch);
  // A driver that knows the GPU has come with a toolkit that does.
  if (driver.ceiling && hasUnknownGpu())
    versions.push_back(*driver.ceiling);
  std::erase_if(versions, [&](Version version) { return version < oldestInstallable || objectionToRelease(version); });
  const auto best = std::max_element(versions.begin(), versions.end(),
                                     [&](Version a, Version b) { return meritOf(a, {}) < meritOf(b, {}); });
  return best == versions.end() ? optional<Version>() : *best;
}

Job jobOf(const Words &command, bool heedsLocalGpus, Cache &cache) {
  optional<DriverQuery> query;
  if (heedsLocalGpus)
    query.emplace(cache, DriverQuery::MayBeCached);
  // A script may well run pip. These tools build no extension by themselves.
  const bool isNative =
      !command.empty() && isOneOf(programName(command[0]),
                                  {"make", "gmake", "nmake", "cmake", "ninja", "meson", "msbuild", "cargo", "nvcc"});
  Job job{.python = readPythonEnvironment(isNative ? "" : interpreterOf(command)),
          .isJetson = Distribution::detect().isJetson};
  if (query)
    job.driver = query->answer(std::chrono::seconds(5));
  return job;
}

optional<string> adviceOnDefaultTarget(Architecture target, const Job &job) {
  for (const Gpu &gpu : job.driver.gpus)
    if (gpu.architecture > target.number && !target.machineCodeRunsOn(gpu.architecture))
      return fmt::format("the kernels were compiled for nvcc's default, {}, so the driver compiles them again for this "
                         "machine's {}; name that architecture in the build, or give `--plus-legacy`",
                         target.name(), gpu.describe());
  return {};
}

optional<string> adviceOnUnusedTargets(const vector<Words> &targets, Duration taken, const Toolkit &toolkit,
                                       const Job &job) {
  constexpr std::chrono::seconds longBuild(30);
  Words unused;
  for (const Words &flags : targets) {
    const LocalTargets local = localTargetsOf(Invocation(flags), toolkit, job.driver.gpus);
    for (const string &name : local.flags.empty() ? Words() : local.unused)
      addOnce(unused, name);
  }
  if (unused.empty() || taken < longBuild)
    return {};
  return fmt::format("the build has also compiled for {}, which no GPU of this machine would use; if the result stays "
                     "here, `nvcc-plus run --plus-native` saves that time",
                     shortListing(unused));
}

} // namespace nvplus
