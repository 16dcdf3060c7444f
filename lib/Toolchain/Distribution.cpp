#include "Toolchain/Distribution.h"

#include "Knowledge/Releases.h"
#include "Platform/Conventions.h"
#include "Platform/Files.h"

namespace nvplus {

string systemPath(string_view path) { return variable("NVCC_PLUS_SYSTEM_ROOT").append(path); }

Distribution Distribution::detect() {
  if (onWindows)
    return {Windows, "Windows"};
  const string release = "\n" + readFile(systemPath("/etc/os-release")).value_or("");
  const auto field = [&](string_view name) {
    return replaceAll(before(after(release, fmt::format("\n{}=", name)), "\n"), "\"", "");
  };
  const string kinship = field("ID") + " " + field("ID_LIKE");
  Distribution distribution{Unknown, field("PRETTY_NAME")};
  distribution.isWsl = contains(toLower(readFile(systemPath("/proc/sys/kernel/osrelease")).value_or("")), "microsoft");
  distribution.isJetson = exists(systemPath("/etc/nv_tegra_release"));
  for (const auto &[word, family] : std::initializer_list<std::pair<string_view, Family>>{{"ubuntu", Ubuntu},
                                                                                          {"debian", Debian},
                                                                                          {"rhel", RedHat},
                                                                                          {"fedora", Fedora},
                                                                                          {"suse", Suse},
                                                                                          {"arch", Arch}})
    if (distribution.family == Unknown && containsWord(kinship, word))
      distribution.family = family;
  return distribution;
}

string Distribution::installGcc(unsigned newestMajor) const {
  const string conda = fmt::format("`conda install -c conda-forge gxx_linux-64={}`", newestMajor);
  string command;
  if (family == Debian || family == Ubuntu)
    command = fmt::format("sudo apt install g++-{}", newestMajor);
  else if (family == RedHat)
    command = fmt::format("sudo dnf install gcc-toolset-{}-gcc-c++", newestMajor);
  else if (family == Fedora || family == Suse)
    command = fmt::format("sudo {} install gcc{}-c++", family == Suse ? "zypper" : "dnf", newestMajor);
  return fmt::format("install g++ {} or older: {}", newestMajor,
                     command.empty() ? conda : fmt::format("`{}` if your release has it, or {}", command, conda));
}

static string_view packageManagerOf(Distribution::Family family) {
  if (family == Distribution::Debian || family == Distribution::Ubuntu)
    return "apt";
  if (family == Distribution::Fedora || family == Distribution::RedHat)
    return "dnf";
  return family == Distribution::Suse ? "zypper" : "";
}

string Distribution::installPart(string_view package, Version version) const {
  const string_view manager = packageManagerOf(family);
  const string name = fmt::format(
      "{}-{}-{}", manager == "apt" || manager.empty() ? string(package) : replaceAll(package, "-dev", "-devel"),
      version.majorNumber, version.minorNumber);
  return manager.empty() ? fmt::format("install NVIDIA's package `{}`", name)
                         : fmt::format("install it from NVIDIA's repository: `sudo {} install {}`", manager, name);
}

static constexpr string_view toolkitPage = "https://developer.nvidia.com/cuda-toolkit-archive";

string Distribution::installNewestToolkit() const {
  if (isJetson)
    return installToolkit();
  return fmt::format("install a toolkit newer than CUDA {} from {}", releases().back().version.text(), toolkitPage);
}

string Distribution::installToolkit(optional<Version> version) const {
  // See "JetPack SDK Setup" in NVIDIA's user guides: Ubuntu's package and conda-forge's are for other Arm machines.
  if (isJetson && version)
    return fmt::format("install a JetPack that has CUDA {}, if there is one for this Jetson", version->text());
  if (isJetson)
    return "install JetPack's toolkit: `sudo apt install nvidia-jetpack`, or `nvidia-cuda-dev` for CUDA alone";
  const string page(toolkitPage);
  if (!version && (family == Debian || family == Ubuntu))
    return "install the CUDA toolkit: `sudo apt install nvidia-cuda-toolkit`, or a newer one from " + page;
  if (!version && family == Arch)
    return "install the CUDA toolkit: `sudo pacman -S cuda`";
  if (!version)
    return "install the CUDA toolkit from " + page;
  const string_view manager = packageManagerOf(family);
  if (manager.empty())
    return fmt::format("install CUDA {} from {}", version->text(), page);
  return fmt::format("install CUDA {}: `sudo {} install cuda-toolkit-{}-{}`, with NVIDIA's repository from {}",
                     version->text(), manager, version->majorNumber, version->minorNumber, page);
}

string Distribution::installDriver() const {
  switch (family) {
  case Ubuntu:
    return "install a newer driver with `sudo ubuntu-drivers install`, then reboot";
  case Debian:
    return "install a newer driver with `sudo apt install nvidia-driver` (or `cuda-drivers` from NVIDIA's "
           "repository), then reboot";
  case Fedora:
  case RedHat:
    return "install a newer driver with `sudo dnf install cuda-drivers` from NVIDIA's repository, then reboot";
  case Suse:
    return "install a newer driver with `sudo zypper install cuda-drivers` from NVIDIA's repository, then reboot";
  case Arch:
    return "install a newer driver with `sudo pacman -Syu nvidia-open`, then reboot";
  default:
    return "install a newer driver from https://www.nvidia.com/drivers, then reboot";
  }
}

string Distribution::installOpenDriver() const {
  // See "Kernel Modules" in NVIDIA's Driver Installation Guide.
  const string_view manager = packageManagerOf(family);
  string way = "from https://www.nvidia.com/drivers";
  if (family == Ubuntu)
    way = "the newest package ending in `-open` that `ubuntu-drivers list` shows";
  else if (family == Arch)
    way = "`sudo pacman -Syu nvidia-open`";
  else if (!manager.empty())
    way = fmt::format("`sudo {} install nvidia-open`, from NVIDIA's repository", manager);
  return fmt::format("install a newer driver with the open kernel modules ({}), then reboot", way);
}

string Distribution::removeDriver() const {
  if (family == Debian || family == Ubuntu)
    return "remove it with `sudo apt purge 'nvidia-driver*' 'libnvidia-compute*' 'cuda-drivers*'`";
  return "remove the NVIDIA driver packages";
}

} // namespace nvplus
