#include "Setup/RunPin.h"

#include "Platform/Locks.h"
#include "Platform/System.h"
#include "Repairs/Repair.h"
#include "Toolchain/DataFolder.h"
#include "Toolchain/Pin.h"
#include "Toolchain/Programs.h"

namespace nvplus {

HostChoice chooseHostFor(const Toolkit &toolkit, const string &wanted, Cache &cache) {
  const Invocation sample({"-c", "file.cu"}, NvccVariables::fromEnvironment());
  const Toolchain plain = resolveToolchain(toolkit, sample, cache);
  const Request request{.invocation = sample,
                        .toolkit = toolkit,
                        .repairs = {&hostCompilerRepair},
                        .hostCompiler = wanted,
                        .mayBridge = true};
  Toolchain chosen = makePlan(request, cache).toolchain;

  HostChoice choice{.defaultIsUnfit = !plain.hasUsableHost()};
  const bool defaultWorks = plain.host && plain.host->compilesCxx;
  const bool isPrivate = chosen.host && chosen.host->path.starts_with(dataFolder());
  // A private compiler has a C library of its own, and finds none of the headers that the system has installed.
  if (isPrivate && wanted.empty() && defaultWorks && plain.host->family == HostCompiler::Gcc)
    chosen = plain;
  else if (isPrivate && findProgram("c++").empty())
    choice.compilerFolder = parentOf(chosen.host->path);
  if (chosen.host && chosen.host->compilesCxx)
    choice.compiler = chosen.host;
  choice.isBridged = choice.compiler && !chosen.hasUsableHost();
  return choice;
}

static string pathOf(const HostChoice &host) { return host.compiler ? host.compiler->path : ""; }

string runPinFolderFor(const Toolkit &toolkit, const HostChoice &host) {
  const string identity = hashOf(join({toolkit.nvcc, pathOf(host), ownProgram()}, "\n")).substr(0, 8);
  return joinPath(dataFolder(), fmt::format("homes/cuda-{}-{}", toolkit.version.text(), identity));
}

optional<string> ensureRunPin(const string &folder, const Toolkit &toolkit, const HostChoice &host) {
  const auto isWhole = [&] { return exists(completionMarkOf(folder)) && isProgram(joinPath(folder, "bin/nvcc")); };
  if (isWhole() && keepProgramIn(folder))
    return {};
  makeFolders(parentOf(folder));
  const FileLock lock(folder + ".lock");
  if (isWhole())
    return {};
  if (optional<string> failure = createPin(folder, toolkit, pathOf(host), true))
    return failure;
  if (!writeAtomically(completionMarkOf(folder), ""))
    return "cannot write to " + folder;
  return {};
}

} // namespace nvplus
