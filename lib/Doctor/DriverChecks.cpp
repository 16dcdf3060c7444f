// Whether the driver works, and fits the toolkit and the GPUs.
#include "Doctor/DriverAdvice.h"
#include "Doctor/Machine.h"

#include "Knowledge/Curated.h"
#include "Platform/Conventions.h"
#include "Platform/SearchPath.h"
#include "Platform/System.h"
#include "Support/Pattern.h"

namespace nvplus {

static string versionOfKernelModule() { return readFile(systemPath("/proc/driver/nvidia/version")).value_or(""); }

/// The proprietary modules load on a Blackwell GPU, and then show none.
static string cureForHiddenGpu(const Machine &machine) {
  const string module = versionOfKernelModule();
  if (!contains(machine.driver.complaint, "No devices were found") || module.empty() || contains(module, "Open Kernel"))
    return "";
  return "if it is a Blackwell GPU or newer, such as an RTX 50, " + machine.distribution.installOpenDriver();
}

Findings checkDriver(const Machine &machine, Cache & /*cache*/) {
  const Driver &driver = machine.driver;
  if (driver.timedOut)
    return {{"driver-hangs", Finding::Fault, "nvidia-smi does not answer, so the driver or a GPU is stuck",
             onWindows ? "reboot" : "look for `Xid` lines in `dmesg`, and reboot"}};
  if (contains(driver.complaint, "version mismatch")) {
    const Words module = search(versionOfKernelModule(), R"([0-9]{3}\.[0-9]+(\.[0-9]+)?)");
    return {
        {"driver-mismatch", Finding::Fault,
         fmt::format("the loaded kernel module{} and the driver's libraries differ, as they do after an upgrade: {}",
                     module.empty() ? "" : " (" + module[0] + ")", driver.complaint),
         "reboot, so that the new module is loaded"}};
  }
  if (!driver.gpus.empty())
    return {};
  // Driver packages are often installed on build machines that have no GPU.
  return {{"no-gpu", Finding::Info,
           "no GPU is visible, so programs can be built here but not run" +
               (driver.complaint.empty() ? "" : "; nvidia-smi said: " + driver.complaint),
           cureForHiddenGpu(machine)}};
}

Findings checkWsl(const Machine &machine, Cache & /*cache*/) {
  if (!machine.distribution.isWsl)
    return {};
  for (const string &folder : Words{"/usr/lib/" + machineArchitecture() + "-linux-gnu", "/usr/lib64", "/usr/lib"})
    for (const string &name : listFolder(systemPath(folder)))
      if (!search(name, R"(^libcuda\.so\.[0-9]{3})").empty())
        return {{"wsl-driver", Finding::Fault,
                 fmt::format("a Linux driver ({}/{}) is installed inside WSL, where it hides the one that Windows "
                             "provides",
                             folder, name),
                 machine.distribution.removeDriver() + ", and install only the toolkit in WSL"}};
  return {};
}

/// The folders that the user has put before the system's libraries, each with what names it.
static vector<std::pair<string, string>> addedLibraryFolders() {
  vector<std::pair<string, string>> folders;
  if (onWindows)
    return folders;
  for (const string &folder : splitFolders(variable("LD_LIBRARY_PATH")))
    folders.emplace_back(folder, "LD_LIBRARY_PATH");
  const string settings = systemPath("/etc/ld.so.conf.d");
  for (const string &name : listFolder(settings))
    for (const string &line : split(readFile(joinPath(settings, name)).value_or(""), '\n'))
      if (line.starts_with('/'))
        folders.emplace_back(systemPath(trim(line)), "/etc/ld.so.conf.d/" + name);

  return folders;
}

/// The package brings a libcuda of its own, which refuses a GeForce and a kernel module newer than itself.
Findings checkCompatibilityPackage(const Machine &machine, Cache & /*cache*/) {
  const Driver &driver = machine.driver;
  for (const auto &[folder, origin] : addedLibraryFolders()) {
    const string loaded = realPath(joinPath(folder, "libcuda.so.1"));
    if (loaded.empty())
      continue;
    if (!contains(loaded, "/compat/") || driver.gpus.empty())
      return {};
    const string what = fmt::format("{} leads to the forward-compatibility package in {}", origin, folder);
    const string cure = fmt::format("remove that folder from {}", origin);
    const optional<Version> own = Version::parse(after(fileName(loaded), ".so.")),
                            installed = Version::parse(driver.version);
    if (own && installed && own->majorNumber < installed->majorNumber)
      return {{"compat-package", Finding::Fault, fmt::format("{}, which is older than driver {}", what, driver.version),
               cure}};
    if (own != installed && std::any_of(driver.gpus.begin(), driver.gpus.end(), isConsumerGpu))
      return {{"compat-package", Finding::Fault, what + ", which does not serve a GeForce", cure}};
    return {{"compat-package", Finding::Info, what}};
  }
  return {};
}

Findings checkStubLibrary(const Machine & /*machine*/, Cache & /*cache*/) {
  for (const auto &[folder, origin] : addedLibraryFolders()) {
    // Programs load this name. The plain `libcuda.so` of a stubs folder is harmless.
    const string loaded = realPath(joinPath(folder, "libcuda.so.1"));
    if (!loaded.empty() && !contains(loaded, "/stubs/"))
      return {};
    if (!loaded.empty())
      return {{"stub-library", Finding::Fault,
               fmt::format("{} leads to the stub libcuda in {}, which serves for linking and cannot run anything",
                           origin, folder),
               fmt::format("remove that folder from {}, and name it with `-L` when linking", origin)}};
  }
  return {};
}

Findings checkToolkitAgainstDriver(const Machine &machine, Cache & /*cache*/) {
  const optional<Version> &ceiling = machine.driver.ceiling;
  if (!ceiling || (machine.chosen && machine.chosen->toolkit.version == *ceiling))
    return {};
  const string meaning = fmt::format("the \"CUDA Version: {}\" in nvidia-smi is the newest that the driver supports, "
                                     "and not an installed toolkit",
                                     ceiling->text());
  if (!machine.chosen)
    return {{"driver-ceiling", Finding::Info, meaning}};
  const Version version = machine.chosen->toolkit.version;
  Findings findings = {{"driver-ceiling", Finding::Info, fmt::format("{}: nvcc is CUDA {}", meaning, version.text())}};
  const string newerDriver = adviceOnDriver(version, machine.driver, machine.distribution);
  const vector<Architecture> &targets = machine.chosen->toolkit.architectures;
  const bool servesGpus = std::none_of(machine.driver.gpus.begin(), machine.driver.gpus.end(), [&](const Gpu &gpu) {
    return gpu.architecture && !targets.empty() && gpu.architecture < targets.front().number;
  });
  if (version.majorNumber > ceiling->majorNumber)
    findings.push_back(
        {"driver-too-old", Finding::Fault,
         fmt::format("driver {} cannot run programs built with CUDA {}", machine.driver.version, version.text()),
         eitherCure(fmt::format("use CUDA {} or older", ceiling->text()), servesGpus ? newerDriver : "")});
  else if (version > *ceiling)
    findings.push_back(
        {"ptx-too-new", Finding::Warning,
         fmt::format("the driver runs the machine code of CUDA {}, but cannot compile its PTX", version.text()),
         eitherCure("build with `-arch=native`", newerDriver)});
  return findings;
}

/// The way to a toolkit that supports this architecture: one that is installed, or else one to install.
static string adviceOnToolkitFor(Architecture wanted, bool needsNewer, const Machine &machine) {
  for (const InstalledToolkit &other : machine.toolkits)
    if (other.toolkit.supports(wanted))
      return fmt::format("use {}: put {} first on PATH", other.toolkit.describe(), parentOf(other.toolkit.nvcc));
  const auto supportsIt = [&](const Release &release) { return release.supports(wanted); };
  const Release *release = needsNewer ? firstRelease(supportsIt) : lastRelease(supportsIt);
  if (release)
    return machine.distribution.installToolkit(release->version);
  if (needsNewer)
    return machine.distribution.installNewestToolkit();
  const optional<Lifetime> lifetime = lifetimeOf(wanted);
  return machine.distribution.installToolkit(lifetime ? lifetime->last : std::nullopt);
}

Findings checkToolkitAgainstGpus(const Machine &machine, Cache & /*cache*/) {
  if (!machine.chosen || machine.chosen->toolkit.architectures.empty())
    return {};
  const Toolkit &toolkit = machine.chosen->toolkit;
  Findings findings;
  vector<unsigned> seen = {0};
  for (const Gpu &gpu : machine.driver.gpus) {
    if (has(seen, gpu.architecture) || hasMachineCodeFor(toolkit.architectures, gpu.architecture))
      continue;
    seen.push_back(gpu.architecture);
    const bool isTooOld = gpu.architecture > toolkit.architectures.front().number;
    findings.push_back({isTooOld ? "toolkit-too-old" : "toolkit-too-new", Finding::Fault,
                        isTooOld
                            ? fmt::format("CUDA {} is too old to make machine code for {}; only its PTX runs there",
                                          toolkit.version.text(), gpu.describe())
                            : fmt::format("CUDA {} is too new for {}: it starts at {}", toolkit.version.text(),
                                          gpu.describe(), toolkit.architectures.front().name()),
                        adviceOnToolkitFor({gpu.architecture}, isTooOld, machine)});
  }
  return findings;
}

} // namespace nvplus
