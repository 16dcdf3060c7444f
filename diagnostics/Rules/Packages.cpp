// A header of CUDA's that is not installed.
#include "Knowledge/Packages.h"

#include "Rules/Advice.h"
#include "Rules/Families.h"

namespace nvplus {

static string adviceToInstall(const Package &package, Context &context) {
  const Toolchain *toolchain = context.toolchain();
  const optional<Version> version = context.cudaVersion();
  const string conda = fmt::format("`conda install -c conda-forge {}{}`", package.inConda,
                                   version ? " cuda-version=" + version->text() : "");
  if (toolchain && context.hasFile(joinPath(toolchain->toolkit.root, "conda-meta")))
    return "install it in the toolkit's environment: " + conda;
  if (package.inToolkit.empty())
    return fmt::format("install {} from NVIDIA; it is no part of the toolkit", package.title);
  // The packages of older toolkits were cut differently.
  const string advice = version < Version{11, 8}
                            ? "install the whole toolkit, or in a container start from a `devel` image"
                            : context.distribution().installPart(package.inToolkit, *version);
  return toolchain ? advice : advice + "; with conda, " + conda;
}

void missingPackage(Case &c) {
  const optional<string> header = missingHeaderOf(c.message);
  if (header &&
      isOneOf(*header, {"helper_cuda.h", "helper_functions.h", "helper_math.h", "helper_string.h", "helper_timer.h"})) {
    c.report("NV0109", fmt::format("<{}> comes with NVIDIA's samples, which are not on the include path", *header));
    return c.help("get https://github.com/NVIDIA/cuda-samples, and name its `Common` folder with `-I`");
  }
  if (header == "nvToolsExt.h" && c.context.toolkitHas("nvtx3/nvToolsExt.h") && !c.context.toolkitHas(*header)) {
    c.report("NV0104", fmt::format("{} no longer has <nvToolsExt.h>", toolkitName(c.context)));
    return c.help("include <nvtx3/nvToolsExt.h>, which has the same functions, and drop `-lnvToolsExt`");
  }
  const optional<Package> package = header ? packageOf(*header) : std::nullopt;
  if (!package || (header == "nv/target" && c.context.cudaVersion().value_or(Version{11, 8}) < Version{11, 8}))
    return;
  // In a log, only nvcc is known to have looked in the toolkit.
  const Toolchain *toolchain = c.context.toolchain();
  if (toolchain ? c.context.toolkitHas(*header) : !sourceOf(c.message, c.context).ends_with(".cu"))
    return;
  c.report("NV0109", fmt::format("<{}> comes with {}, which {} not installed with {}", *header, package->title,
                                 contains(package->title, " and ") ? "are" : "is", toolkitName(c.context)));
  if (toolchain)
    noteToolkit(c, "");
  c.help(adviceToInstall(*package, c.context));
  c.help("or, if it is installed elsewhere, name its folder with `-I`");
  c.group = package->title;
}

} // namespace nvplus
