#include "Doctor/BinaryChecks.h"

#include "Doctor/DriverAdvice.h"
#include "Knowledge/Releases.h"

namespace nvplus {

string describeImages(const vector<DeviceImage> &images) {
  std::map<string, Words> byKind;
  for (const DeviceImage &image : images)
    if (image.kind == DeviceImage::MachineCode)
      addOnce(byKind["machine code"], image.architecture.name());
    else
      addOnce(byKind[image.kind == DeviceImage::Ptx ? "PTX " + image.ptx.text() : "link-time code"],
              image.architecture.virtualName());
  Words parts;
  for (auto kind = byKind.rbegin(); kind != byKind.rend(); ++kind)
    parts.push_back(fmt::format("{} for {}", kind->first, listing(kind->second)));
  return join(parts, ", and ");
}

static string adviceToBuildFor(const Gpu &gpu, optional<Version> toolkit) {
  const Architecture wanted{gpu.architecture};
  string flags =
      fmt::format("build with `-arch={}` (CMake: `-DCMAKE_CUDA_ARCHITECTURES={}`)", wanted.name(), wanted.digits());
  const auto supportsIt = [&](const Release &release) { return release.supports(wanted); };
  const Release *first = firstRelease(supportsIt), *last = lastRelease(supportsIt);
  if (toolkit && first && *toolkit < first->version)
    return fmt::format("{}, using CUDA {} or newer", flags, first->version.text());
  if (toolkit && last && last != &releases().back() && *toolkit > last->version)
    return fmt::format("{}, using CUDA {} or older", flags, last->version.text());
  return flags;
}

namespace {
struct Verdict {
  bool runs = false;
  string reason;
  string cure;
};
} // namespace

/// The one that the driver would load; null if none is for this GPU.
static const DeviceImage *imageFor(const DeviceModule &module, unsigned gpu) {
  const DeviceImage *ptx = nullptr;
  for (const DeviceImage &image : module.images) {
    if (image.kind == DeviceImage::MachineCode && image.architecture.machineCodeRunsOn(gpu))
      return &image;
    if (image.kind != DeviceImage::MachineCode && image.architecture.ptxRunsOn(gpu) &&
        (!ptx || image.kind == DeviceImage::Ptx))
      ptx = &image;
  }
  return ptx;
}

/// Nothing if the driver does not say what the GPU is, and is new enough.
static optional<Verdict> judge(const DeviceModule &module, const Gpu &gpu, const Driver &driver,
                               const Distribution &distribution) {
  const DeviceImage *image = imageFor(module, gpu.architecture);
  const string rebuild = adviceToBuildFor(gpu, module.toolkit);
  // No driver helps with this, so it comes first.
  if (gpu.architecture && !image)
    return Verdict{false, "it holds only " + describeImages(module.images), rebuild};

  const auto needsDriver = [&](Version needed, const string &reason, const string &otherCure) {
    return Verdict{
        false,
        fmt::format("{}, and the driver supports CUDA {} at most", reason, driver.ceiling.value_or(needed).text()),
        eitherCure(otherCure, adviceOnDriver(needed, driver, distribution))};
  };
  // A driver runs the machine code of every toolkit of its own major version, but no newer PTX.
  if (driver.ceiling && module.toolkit && module.toolkit->majorNumber > driver.ceiling->majorNumber)
    return needsDriver({module.toolkit->majorNumber, 0}, "it was built with CUDA " + module.toolkit->text(),
                       fmt::format("build with CUDA {}.x", driver.ceiling->majorNumber));
  if (!image)
    return {};
  // A driver for 13.0 finds no kernel in a bundle. Those up to the option's first release are untried.
  constexpr Version firstWithBundles = {13, 4};
  if (image->isInBundle && driver.ceiling && *driver.ceiling < firstWithBundles)
    return needsDriver(firstWithBundles, "its code is packed in a way that probably needs a driver for CUDA 13.4",
                       "build without `-concat`");
  constexpr Version firstWithZstd = {12, 4}; // see `--compress-mode` in nvcc's manual
  if (image->needsNewUnpacker && driver.ceiling && *driver.ceiling < firstWithZstd)
    return needsDriver(firstWithZstd, "its code is compressed in a way that needs a driver for CUDA 12.4",
                       "build without `-compress-mode`");
  if (image->kind == DeviceImage::MachineCode)
    return Verdict{true, "from machine code for " + image->architecture.name()};
  if (image->kind == DeviceImage::LinkTimeCode)
    return Verdict{true, "once it is linked for that GPU"};
  if (const Version needed = releaseOfPtx(image->ptx); driver.ceiling && needed > *driver.ceiling)
    return needsDriver(needed,
                       fmt::format("it has no machine code for that GPU, its PTX {} needs a driver for CUDA {}",
                                   image->ptx.text(), needed.text()),
                       rebuild);
  return Verdict{true, fmt::format("from PTX for {}, which the driver compiles at the first launch",
                                   image->architecture.virtualName())};
}

Findings checkBinary(const DeviceModules &modules, const Driver &driver, const Distribution &distribution) {
  Findings findings;
  Words seen;
  for (const Gpu &gpu : driver.gpus) {
    if (modules.empty() || has(seen, gpu.describe()))
      continue;
    seen.push_back(gpu.describe());
    size_t total = 0, failing = 0;
    Verdict shown;
    for (const auto &[module, count] : modules) {
      const Verdict verdict = judge(module, gpu, driver, distribution).value_or(Verdict{true});
      if (!failing)
        shown = verdict;
      total += count;
      failing += verdict.runs ? 0 : count;
    }
    if (!failing && !gpu.architecture)
      findings.push_back(
          {"unknown-gpu", Finding::Info,
           fmt::format("the driver is too old to name the architecture of {}, so whether it runs there is not known",
                       gpu.name)});
    else if (!failing)
      findings.push_back({"runs", Finding::Ok, fmt::format("runs on {}, {}", gpu.describe(), shown.reason)});
    else if (failing == total)
      findings.push_back({"cannot-run", Finding::Fault,
                          fmt::format("cannot run on {}: {}", gpu.describe(), shown.reason), shown.cure});
    else
      findings.push_back({"runs-in-part", Finding::Warning,
                          fmt::format("the kernels of {} of its {} source files cannot run on {}; of one such file, {}",
                                      failing, total, gpu.describe(), shown.reason),
                          shown.cure});
  }
  return findings;
}

} // namespace nvplus
