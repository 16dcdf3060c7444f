#include "Doctor/DriverAdvice.h"

#include "Support/Pattern.h"

namespace nvplus {

namespace {
struct LastDriver {
  unsigned belowArchitecture;
  unsigned series;
  Version cuda;
};
} // namespace

// From NVIDIA's deprecation schedule for its Unix drivers. The open kernel modules start at Turing, sm_75.
static constexpr LastDriver lastDrivers[] = {{50, 470, {11, 4}}, {75, 580, {13, 0}}};

bool isConsumerGpu(const Gpu &gpu) { return containsAny(gpu.name, {"GeForce", "TITAN", "GTX"}); }

static bool isDataCentreGpu(const Gpu &gpu) {
  return !search(gpu.name, "Tesla|NVIDIA (A|H|B|L|GH|GB)[0-9]{1,3}[A-Z]?( |-|$)").empty();
}

/// Blackwell and later, and Grace Hopper: see NVIDIA's "Transitions Fully Towards Open-Source GPU Kernel Modules".
static bool needsOpenModules(const Gpu &gpu) { return gpu.architecture >= 100 || contains(gpu.name, "GH200"); }

/// See "Forward Compatibility" in NVIDIA's CUDA Compatibility guide.
static string adviceOnCompatibilityPackage(Version needed) {
  const string folder = fmt::format("/usr/local/cuda-{}/compat", needed.text());
  if (exists(systemPath(joinPath(folder, "libcuda.so.1"))))
    return fmt::format("or put {}, which is installed, first in LD_LIBRARY_PATH", folder);
  return fmt::format("or keep the driver, and use NVIDIA's forward-compatibility package `cuda-compat-{}-{}`",
                     needed.majorNumber, needed.minorNumber);
}

string adviceOnDriver(Version needed, const Driver &driver, const Distribution &distribution) {
  if (distribution.isJetson)
    return "upgrade JetPack, which holds a Jetson's driver";
  const bool isWindows = distribution.family == Distribution::Windows;
  for (const LastDriver &last : lastDrivers) {
    const auto endsThere = [&](const Gpu &gpu) {
      return gpu.architecture && gpu.architecture < last.belowArchitecture;
    };
    if (std::none_of(driver.gpus.begin(), driver.gpus.end(), endsThere))
      continue;
    if (needed > last.cuda)
      return "";
    return fmt::format("install a {} driver of the {} series, the last for this GPU",
                       distribution.isWsl || isWindows ? "Windows" : "proprietary (not open)", last.series);
  }
  if (distribution.isWsl)
    return "install a newer NVIDIA driver in Windows, and none inside WSL";
  // A driver too old to name the architecture may be on a GPU that the newest has dropped.
  const auto isUnknown = [](const Gpu &gpu) { return gpu.architecture == 0; };
  if (std::any_of(driver.gpus.begin(), driver.gpus.end(), isUnknown))
    return "install a newer driver, if https://www.nvidia.com/drivers has one for this GPU";
  const bool mayKeepDriver =
      !isWindows && !driver.gpus.empty() && std::all_of(driver.gpus.begin(), driver.gpus.end(), isDataCentreGpu);
  const bool needsOpen = !isWindows && std::ranges::any_of(driver.gpus, needsOpenModules);
  const string installing = needsOpen ? distribution.installOpenDriver() : distribution.installDriver();
  return installing + (mayKeepDriver ? "; " + adviceOnCompatibilityPackage(needed) : "");
}

string eitherCure(const string &one, const string &other) { return other.empty() ? one : one + ", or " + other; }

} // namespace nvplus
