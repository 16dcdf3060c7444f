// Whether there is a toolkit, and whether the environment points at that one throughout.
#include "Doctor/Machine.h"

#include "Platform/Conventions.h"
#include "Platform/SearchPath.h"
#include "Support/Pattern.h"

namespace nvplus {

Findings checkToolkit(const Machine &machine, Cache &cache) {
  const string privately =
      machine.distribution.suitsPrivateToolkit() ? "run `nvcc-plus install`, which needs no root, or " : "";
  if (!machine.chosen)
    return {{"no-toolkit", Finding::Fault, "no working nvcc was found in " + placesSearched(),
             privately + machine.distribution.installToolkit()}};
  if (onWindows)
    return {checkVisualStudio(machine)};
  const Toolkit &toolkit = machine.chosen->toolkit;
  const Plan plan = machine.planFor({"-c", "a.cu"}, cache);
  const Toolchain &toolchain = plan.toolchain;
  if (toolchain.hasUsableHost() || (toolchain.host && plan.invocation.allowsUnsupportedCompiler()))
    return {{"host-compiler", Finding::Ok,
             fmt::format("a build uses CUDA {} with {}", toolkit.version.text(), toolchain.host->describe())}};
  if (!toolchain.namedHost.empty())
    return {{"host-compiler", Finding::Fault,
             fmt::format("{} names `{}`, which CUDA {} cannot use", toolchain.hostOrigin, toolchain.namedHost,
                         toolkit.version.text()),
             "remove that setting, or set `NVCC_PLUS_HOST_COMPILER=auto`"}};
  return {{"host-compiler", Finding::Fault,
           fmt::format("no host compiler that CUDA {} supports is installed", toolkit.version.text()),
           machine.distribution.installGcc(toolchain.limits.gcc)}};
}

static optional<Version> versionOfRuntimeIn(const string &folder) {
  for (const string &name : listFolder(folder))
    if (const optional<Words> parts = scan(name, "libcudart.so.{}.{}.{}"))
      return Version::parse((*parts)[0] + "." + (*parts)[1]);
  return {};
}

Findings checkMixedToolkits(const Machine &machine, Cache &cache) {
  if (!machine.chosen)
    return {};
  const Toolkit &toolkit = machine.chosen->toolkit;
  Findings findings;
  const auto compare = [&](const char *id, const string &what, optional<Version> version, const string &cure) {
    if (version && *version != toolkit.version)
      findings.push_back({id, Finding::Fault,
                          fmt::format("{} CUDA {}, but nvcc is CUDA {}", what, version->text(), toolkit.version.text()),
                          cure});
  };

  for (const char *name : {"CUDA_HOME", "CUDA_PATH"}) {
    const string home = variable(name);
    if (home.empty())
      continue;
    const string nvcc = realNvcc(joinPath(home, "bin/nvcc")),
                 cure = fmt::format("`{}`", shellAssignment(name, toolkit.root));
    const optional<Toolkit> other = nvcc.empty() ? std::nullopt : probeToolkit(nvcc, cache);
    if (!isFolder(home))
      findings.push_back(
          {"mixed-home", Finding::Fault, fmt::format("{} names {}, which does not exist", name, home), cure});
    compare("mixed-home", fmt::format("{} ({}) is", name, home),
            other ? other->version : versionOfHeaders(joinPath(home, "include")),
            fmt::format("{}, or put {} first on PATH", cure, absolutePath(joinPath(home, "bin"))));
  }
  compare("mixed-headers", fmt::format("the headers in {} are from", toolkit.includeFolder),
          versionOfHeaders(toolkit.includeFolder), "reinstall the toolkit, with all its packages at one version");
  for (const char *name : {"CPATH", "CPLUS_INCLUDE_PATH", "C_INCLUDE_PATH"})
    for (const string &folder : splitFolders(variable(name)))
      compare("mixed-headers", fmt::format("{} leads the host compiler to the headers of", name),
              versionOfHeaders(folder), fmt::format("remove {} from {}", folder, name));
  // The first folder that has a runtime is the one that counts.
  for (const char *name : {"LD_LIBRARY_PATH", "LIBRARY_PATH"})
    for (const string &folder : splitFolders(variable(name)))
      if (const optional<Version> version = versionOfRuntimeIn(folder)) {
        compare("mixed-libraries", fmt::format("{} leads to the runtime library of", name), version,
                fmt::format("replace {} by {} in {}", folder, toolkit.libraryFolder, name));
        break;
      }
  return findings;
}

} // namespace nvplus
