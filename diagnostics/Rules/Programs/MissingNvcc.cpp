// A build tool, script or shell that finds no nvcc, or an nvcc that finds none of its steps.
#include "Advice/Packages.h"

namespace nvplus {

/// A colon that is not that of a Windows drive.
static bool hasListSeparator(string_view path) { return contains(path.substr(path.find(':') == 1 ? 2 : 0), ":"); }

static void explainMissingStep(Case &c, const string &step) {
  if (const string nvcc = c.context.nvccPath(); hasListSeparator(nvcc)) {
    c.report(
        "NV0725",
        fmt::format("nvcc finds `{}` by putting its own folders on PATH, and the colon in {} splits them", step, nvcc));
    return c.advise("reach the toolkit by a path without a colon; if `CUDA_HOME` has it, set that to the one folder");
  }
  c.guess("NV0725", "this nvcc is a link or a copy outside its toolkit, or a part of the toolkit is not installed",
          fmt::format("look for `{}` in the toolkit's `bin` and `nvvm/bin`", step));
  c.advise("call nvcc in the toolkit's own `bin`, where it finds its profile; or install the whole toolkit");
}

void missingNvcc(Case &c) {
  const auto *missing = c.fact<MissingProgram>();
  if (!missing)
    return;
  if (missing->name != "nvcc")
    return explainMissingStep(c, missing->name);
  const string_view folder = before(missing->path, "/bin/nvcc");
  if (c.context.isOnWindows() && contains(folder, ";")) {
    c.report(
        "NV0725",
        fmt::format("the build looks for nvcc in `{}`, probably because `CUDA_HOME` or `CUDA_PATH` is a list", folder));
    return c.advise(fmt::format("set it to one folder, as in `set \"CUDA_HOME={}\"`", before(folder, ";")));
  }
  if (hasListSeparator(missing->path)) {
    c.report(
        "NV0725",
        fmt::format("the build looks for nvcc in `{}`, probably because `CUDA_HOME` is a list with colons", folder));
    Words folders = split(folder, ':');
    std::erase_if(folders, [](const string &each) {
      return endsWithAny(each, {"/lib", "/lib64", "/bin", "/include"});
    });
    c.advise(fmt::format("set it to one folder, as in `export CUDA_HOME={}`",
                         folders.empty() ? "/usr/local/cuda" : folders.back()));
    return c.advise("or start the build with `nvcc-plus run`");
  }
  if (endsWithAny(folder, {"/bin", "/bin/", "/nvcc"}) && folder != missing->path) {
    c.report("NV0725",
             fmt::format("the build looks for {}, probably because `CUDA_HOME` goes too deep", missing->path));
    return c.advise(fmt::format("set it to the toolkit's own folder, `{}`", before(folder, "/bin")));
  }
  if (!missing->isCertain)
    c.guess("NV0713", "the build finds no CUDA toolkit", "`nvcc --version` shows whether one is on PATH");
  else
    c.report("NV0713",
             missing->path.empty() ? "the build found no nvcc" : "the build found no nvcc at " + missing->path);
  if (c.context.isUnderRun && c.context.cudaVersion())
    return c.advise("if it has a build folder from before, delete that, or CMake's cache in it; if not, have it take "
                    "the toolkit from `CUDA_HOME`");
  if (folder.starts_with("/usr/local/cuda-"))
    c.advise("if the build's script or Makefile has that path, put the installed toolkit's there");
  adviseChoosingToolkit(c, "if the CUDA toolkit is installed, ");
  adviseGettingToolkit(c, "if not, ");
}

} // namespace nvplus
