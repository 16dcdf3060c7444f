// Build tools that give up before they run a compiler.
#include "Rules/Families.h"

namespace nvplus {

void buildToolFailure(Case &c) {
  const string kind = c.message.tool == Tool::Program ? c.message.code : "";
  if (kind == "no nvcc") {
    c.report("NV0713", "the build found no nvcc");
    c.help("install the CUDA toolkit, which the driver and PyTorch's own packages do not hold; in a container, start "
           "from a `devel` image");
    c.help("if it is installed, put its `bin` on PATH; CMake also reads `CUDACXX`, and PyTorch `CUDA_HOME`");
  } else if (kind == "no toolset") {
    c.report("NV0713", "Visual Studio lacks the toolkit's build integration");
    c.help("run the toolkit's installer again with Visual Studio Integration selected, or configure with `-G Ninja`");
  } else if (kind == "not PyTorch's toolkit") {
    c.report("NV0718", fmt::format("nvcc is CUDA {}, but PyTorch was built with another version",
                                   before(after(c.message.text, "version ("), ")")));
    c.help(
        "set `CUDA_HOME` to a toolkit of the version in `torch.version.cuda`, or install a PyTorch for this toolkit");
    c.help("if the PyTorch that you use does match, pip has fetched another for the build: add `--no-build-isolation`");
  }
  if (c.isExplained)
    c.group = kind;
}

} // namespace nvplus
