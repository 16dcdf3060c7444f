// Whether the driver works, and fits the toolkit and the GPUs.
#include "Doctor/Machine.h"

#include "Process/System.h"
#include "Support/Pattern.h"

namespace nvplus {

Findings checkDriver(const Machine &machine, Cache & /*cache*/) {
  const Driver &driver = machine.driver;
  if (driver.timedOut)
    return {{"driver-hangs", Finding::Fault, "nvidia-smi does not answer, so the driver or a GPU is stuck",
             "look for `Xid` lines in `dmesg`, and reboot"}};
  if (contains(driver.complaint, "version mismatch")) {
    const Words module =
        search(readFile(systemPath("/proc/driver/nvidia/version")).value_or(""), R"([0-9]{3}\.[0-9]+(\.[0-9]+)?)");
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
               (driver.complaint.empty() ? "" : "; nvidia-smi said: " + driver.complaint)}};
}

Findings checkWsl(const Machine &machine, Cache & /*cache*/) {
  if (!contains(toLower(readFile(systemPath("/proc/sys/kernel/osrelease")).value_or("")), "microsoft"))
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

Findings checkStubLibrary(const Machine & /*machine*/, Cache & /*cache*/) {
  vector<std::pair<string, string>> folders;
  for (const string &folder : split(variable("LD_LIBRARY_PATH"), ':'))
    folders.emplace_back(folder, "LD_LIBRARY_PATH");
  const string settings = systemPath("/etc/ld.so.conf.d");
  for (const string &name : listFolder(settings))
    for (const string &line : split(readFile(joinPath(settings, name)).value_or(""), '\n'))
      if (line.starts_with('/'))
        folders.emplace_back(systemPath(trim(line)), "/etc/ld.so.conf.d/" + name);

  for (const auto &[folder, origin] : folders) {
    const string loaded = realPath(joinPath(folder, "libcuda.so.1"));
    if (!loaded.empty() && !contains(loaded, "/stubs/"))
      return {};
    if (contains(loaded.empty() ? realPath(joinPath(folder, "libcuda.so")) : loaded, "/stubs/"))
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
  if (version.majorNumber > ceiling->majorNumber)
    findings.push_back(
        {"driver-too-old", Finding::Fault,
         fmt::format("driver {} cannot run programs built with CUDA {}", machine.driver.version, version.text()),
         fmt::format("{}; or use CUDA {} or older", machine.distribution.installDriver(), ceiling->text())});
  else if (version > *ceiling)
    findings.push_back(
        {"ptx-too-new", Finding::Warning,
         fmt::format("the driver runs the machine code of CUDA {}, but cannot compile its PTX", version.text()),
         "build with `-arch=native`, or " + machine.distribution.installDriver()});
  return findings;
}

/// The way to a toolkit that supports this architecture: one that is installed, or else one to install.
static string adviceOnToolkitFor(Architecture wanted, bool needsNewer, const Machine &machine) {
  for (const InstalledToolkit &other : machine.toolkits)
    if (other.toolkit.supports(wanted))
      return fmt::format("use {}: put {} first on PATH", other.toolkit.describe(), parentOf(other.toolkit.nvcc));
  const auto supportsIt = [&](const Release &release) { return release.supports(wanted); };
  const Release *release = needsNewer ? firstRelease(supportsIt) : lastRelease(supportsIt);
  return machine.distribution.installToolkit(release ? release->version : optional<Version>());
}

Findings checkToolkitAgainstGpus(const Machine &machine, Cache & /*cache*/) {
  if (!machine.chosen || machine.chosen->toolkit.architectures.empty())
    return {};
  const Toolkit &toolkit = machine.chosen->toolkit;
  Findings findings;
  vector<unsigned> seen = {0};
  for (const Gpu &gpu : machine.driver.gpus) {
    const auto runs = [&](const Architecture &each) { return each.machineCodeRunsOn(gpu.architecture); };
    if (has(seen, gpu.architecture) || std::any_of(toolkit.architectures.begin(), toolkit.architectures.end(), runs))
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
