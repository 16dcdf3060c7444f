#include "Setup/Installer.h"

#include "Platform/Files.h"
#include "Platform/Foreground.h"
#include "Platform/Interruption.h"
#include "Platform/Locks.h"
#include "Platform/System.h"
#include "Setup/DriverStub.h"
#include "Toolchain/DataFolder.h"
#include "Toolchain/Distribution.h"
#include "Toolchain/HostSearch.h"
#include "Toolchain/Pin.h"

#include <csignal>

namespace nvplus {

optional<string> whyNotInstallable(optional<Version> version, const Job &job) {
  // From CUDA 13 on, one toolkit serves Arm's servers and the newest Jetsons.
  if (job.isJetson && version < Version{13, 0}) {
    const Version ceiling = job.driver.ceiling.value_or(Version());
    string advice = Distribution::detect().installToolkit();
    if (ceiling.majorNumber >= 13)
      advice += fmt::format(", or name a newer one, as in `nvcc-plus install {}`", ceiling.text());
    return "the toolkits before CUDA 13 that can be installed here are for Arm's servers, and not for a Jetson; " +
           advice;
  }
  if (!version && job.hasUnknownGpu())
    return fmt::format("no release up to CUDA {} has this GPU; name a newer one, as in `nvcc-plus install VERSION`",
                       releases().back().version.text());
  if (version < oldestInstallable)
    return fmt::format("conda-forge has nvcc from CUDA {} on{}", oldestInstallable.text(),
                       version ? "" : ", and none of those suits; `nvcc-plus doctor` says why");
  return {};
}

static optional<HostCompiler> compilerWithin(const HostLimits &limits) {
  Cache cache;
  return findSupportedHostCompiler(limits, machineArchitecture(), cache);
}

static bool hasCompilerFor(Version version) {
  const Release &release = releaseAtOrBefore(version);
  return compilerWithin({release.newestGcc, release.newestClang}).has_value();
}

vector<Download> downloadsFor(Version version, const PackageManagers &managers) {
  vector<Download> downloads;
  const string folder = privateToolkitFolder(version);
  if (!exists(completionMarkOf(folder))) {
    const optional<Download> toolkit = downloadOfToolkit(version, managers);
    if (!toolkit)
      return {};
    downloads.push_back(*toolkit);
    if (toolkit->kind == Download::CondaToolkit)
      return downloads;
  }
  if (!managers.conda.empty() && !exists(joinPath(compilerFolderOf(folder), "g++")) && !hasCompilerFor(version))
    downloads.push_back(downloadOfGcc(version, managers.conda));
  return downloads;
}

/// g++ is what a search looks for, so it comes last.
static bool linkCompiler(const string &prefix, const string &toolkit) {
  const string links = compilerFolderOf(toolkit);
  makeFolders(links);
  for (const char *tool : {"gcc", "cc", "c++", "ar", "ranlib", "ld", "as", "nm", "strip", "g++"})
    if (const string real = fmt::format("{}/bin/{}-conda-linux-gnu-{}", prefix, machineArchitecture(), tool);
        exists(real))
      makeLink(real, joinPath(links, tool));
  return isProgram(joinPath(links, "g++"));
}

/// Gives the toolkit the shape that build tools know. Its licences stay with the wheels' records.
static bool layOutWheels(const string &wheels, const string &toolkit, Version version) {
  const string files = fmt::format("{}/nvidia/cu{}", wheels, version.majorNumber), libraries = joinPath(toolkit, "lib");
  for (const string &name : listFolder(files))
    if (!moveFile(joinPath(files, name), joinPath(toolkit, name)))
      return false;
  for (const string &name : listFolder(libraries))
    if (const string link = joinPath(libraries, linkNameOf(name)); !exists(link) && !makeLink(name, link))
      return false;
  return makeLink("lib", joinPath(toolkit, "lib64"));
}

static bool completeDownload(const Download &download, Version version) {
  const string toolkit = privateToolkitFolder(version);
  if (download.kind == Download::CondaGcc)
    return linkCompiler(download.folder, toolkit);
  const bool isLaidOut = download.kind == Download::Wheels ? layOutWheels(download.folder, toolkit, version)
                                                           : linkCompiler(download.folder, toolkit);
  return isLaidOut && isProgram(joinPath(toolkit, "bin/nvcc")) && writeAtomically(completionMarkOf(toolkit), "");
}

static optional<string> makeDownload(const Download &download, Version version,
                                     const std::function<void(const string &)> &tell) {
  const bool isGcc = download.kind == Download::CondaGcc;
  const string what = (isGcc ? "a gcc for CUDA " : "CUDA ") + version.text();
  const string folder = isGcc ? download.folder : privateToolkitFolder(version);
  const string_view manager = fileName(download.command.words[0]);
  tell(fmt::format("installing {} in {}, with {}{}", what, folder, manager,
                   isGcc ? "" : "; that is a download of 1 to 2 GB"));
  removeTree(folder); // what an interrupted install has left
  if (download.kind == Download::Wheels)
    makeFolders(download.folder);
  // Its progress goes to stderr, since under `run` stdout is the build's.
  const Exit exit = runInForeground(download.command, {.keepsStdoutFree = true});
  if (exit.succeeded() && completeDownload(download, version))
    return {};
  removeTree(folder);
  // pip answers Ctrl-C with a plain failure.
  if (exit.signal || exit.wasToldToEnd)
    throw Interrupted{exit.signal ? exit.signal : SIGINT};
  return fmt::format("{} did not install {}; its messages are above", manager, what);
}

static optional<string> makeDownloads(Version version, const PackageManagers &managers,
                                      const std::function<void(const string &)> &tell) {
  for (const Download &download : downloadsFor(version, managers)) {
    optional<string> failure = makeDownload(download, version, tell);
    if (!failure)
      continue;
    if (download.kind != Download::Wheels || managers.conda.empty())
      return failure;
    // A site may have a mirror for conda alone.
    tell(*failure);
    return makeDownloads(version, {.conda = managers.conda}, tell);
  }
  return {};
}

static bool lacksDriverStub(Version version) {
  return exists(wheelsFolderOf(version)) && !exists(driverStubOf(privateToolkitFolder(version)));
}

optional<string> installPrivateToolkit(Version version, const PackageManagers &managers,
                                       const std::function<void(const string &)> &tell) {
  const string folder = privateToolkitFolder(version);
  if (!exists(completionMarkOf(folder)) && !downloadOfToolkit(version, managers))
    return adviceOnPackageManager(version);
  if (downloadsFor(version, managers).empty() && !lacksDriverStub(version))
    return {};
  if (!makeFolders(parentOf(folder)) || !isWritable(parentOf(folder)))
    return fmt::format("cannot write to {}; XDG_DATA_HOME chooses another place", parentOf(folder));
  HeldFile lock(folder + ".lock");
  if (!lock.tryHold()) {
    tell("waiting for another install of this version");
    lock.hold(HeldFile::Alone);
  }
  optional<string> failure = makeDownloads(version, managers, tell);
  if (lacksDriverStub(version)) {
    const optional<HostCompiler> anyCompiler = compilerWithin({});
    if (!anyCompiler || !makeDriverStub(folder, anyCompiler->path))
      tell("`-lcuda` will need a driver here, since no compiler has built a stub of its library");
  }
  return failure;
}

bool removePrivateToolkit(Version version) {
  const string folder = privateToolkitFolder(version);
  if (!exists(folder))
    return false;
  HeldFile lock(folder + ".lock");
  lock.hold(HeldFile::Alone);
  removeTree(completionMarkOf(folder));
  removeTree(folder);
  return true;
}

string describePrivateToolkit(Version version) {
  const string folder = privateToolkitFolder(version);
  return fmt::format("CUDA {} in {}, {:.1f} GB", version.text(), folder, static_cast<double>(bytesBelow(folder)) / 1e9);
}

} // namespace nvplus
