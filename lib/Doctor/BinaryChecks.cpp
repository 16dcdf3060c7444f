#include "Doctor/BinaryChecks.h"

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

static Verdict judge(const DeviceModule &module, const Gpu &gpu, const Driver &driver,
                     const Distribution &distribution) {
  // A driver runs the machine code of every toolkit of its own major version, but no newer PTX.
  if (driver.ceiling && module.toolkit && module.toolkit->majorNumber > driver.ceiling->majorNumber)
    return {false,
            fmt::format("it was built with CUDA {}, and the driver supports CUDA {} at most", module.toolkit->text(),
                        driver.ceiling->text()),
            fmt::format("build with CUDA {}.x, or {}", driver.ceiling->majorNumber, distribution.installDriver())};
  const DeviceImage *ptx = nullptr;
  for (const DeviceImage &image : module.images) {
    if (image.kind == DeviceImage::MachineCode && image.architecture.machineCodeRunsOn(gpu.architecture))
      return {true, "from machine code for " + image.architecture.name()};
    if (image.kind != DeviceImage::MachineCode && image.architecture.ptxRunsOn(gpu.architecture) &&
        (!ptx || image.kind == DeviceImage::Ptx))
      ptx = &image;
  }
  const string rebuild = adviceToBuildFor(gpu, module.toolkit);
  if (!ptx)
    return {false, "it holds only " + describeImages(module.images), rebuild};
  if (ptx->kind == DeviceImage::LinkTimeCode)
    return {true, "once it is linked for that GPU"};
  if (driver.ceiling && releaseOfPtx(ptx->ptx) > *driver.ceiling)
    return {false,
            fmt::format("it has no machine code for that GPU, and its PTX {} needs a driver for CUDA {}, where this "
                        "one supports {}",
                        ptx->ptx.text(), releaseOfPtx(ptx->ptx).text(), driver.ceiling->text()),
            fmt::format("{}, or {}", rebuild, distribution.installDriver())};
  return {true, fmt::format("from PTX for {}, which the driver compiles at the first launch",
                            ptx->architecture.virtualName())};
}

Findings checkBinary(const DeviceModules &modules, const Driver &driver, const Distribution &distribution) {
  Findings findings;
  Words seen;
  for (const Gpu &gpu : driver.gpus) {
    if (!gpu.architecture || modules.empty() || has(seen, gpu.describe()))
      continue;
    seen.push_back(gpu.describe());
    size_t total = 0, failing = 0;
    Verdict shown;
    for (const auto &[module, count] : modules) {
      const Verdict verdict = judge(module, gpu, driver, distribution);
      if (!failing)
        shown = verdict;
      total += count;
      failing += verdict.runs ? 0 : count;
    }
    if (!failing)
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
