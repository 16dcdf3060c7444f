#include "Advice/Packages.h"

namespace nvplus {

string adviceToInstall(const Library &library, Context &context) {
  const Toolchain *toolchain = context.toolchain();
  const optional<Version> version = context.cudaVersion();
  // Before CUDA 12 the toolkit was cut into other packages, and conda-forge had none of these.
  const bool hasKnownPackages = version >= Version{12, 0};
  const string conda = fmt::format("`conda install -c conda-forge {}{}`", library.condaPackage,
                                   hasKnownPackages ? " cuda-version=" + version->text() : "");
  if (toolchain && context.hasFile(joinPath(toolchain->toolkit.root, "conda-meta")))
    return "install it in the toolkit's environment: " + conda;
  if (library.toolkitPackage.empty())
    return fmt::format("install {} from NVIDIA; it is no part of the toolkit", library.title);
  if (context.isOnWindows())
    return "run the toolkit's installer again with all its development components; with conda, " + conda;
  if (!hasKnownPackages)
    return "install the whole toolkit, or in a container start from a `devel` image";
  const string advice = context.distribution().installPart(library.toolkitPackage, *version);
  return toolchain ? advice : advice + "; with conda, " + conda;
}

void adviseGettingToolkit(Case &c, const string &lead, optional<Version> version) {
  const string wanted = version ? fmt::format("CUDA {} or newer", version->text()) : "the CUDA toolkit";
  if (c.context.isOnWindows())
    return c.advise(fmt::format("{}install {} with NVIDIA's installer, and open a new prompt; the driver and PyTorch's "
                                "own packages do not hold it",
                                lead, wanted));
  if (c.context.distribution().isJetson)
    return c.advise(lead + c.context.distribution().installToolkit(version));
  c.advise(
      fmt::format("{}install {}, which `nvcc-plus install` does without root; the driver and PyTorch's own packages "
                  "do not hold it; in a container, start from a `devel` image",
                  lead, wanted));
}

void adviseChoosingToolkit(Case &c, const string &lead) {
  if (c.context.isOnWindows())
    return c.advise(lead +
                    "set `CUDA_PATH` and `CUDA_HOME` to its folder, and put its `bin` first on PATH; CMake needs a "
                    "fresh build folder then");
  const string_view byRun = c.context.isUnderRun ? "" : "start the build with `nvcc-plus run`, which finds it; or ";
  c.advise(fmt::format("{}{}put its `bin` first on PATH, and name it in `CUDA_HOME` for PyTorch or `CUDACXX` for CMake",
                       lead, byRun));
}

} // namespace nvplus
