// A module that was built against other libraries than those that are loaded with it.
#include "Advice/Case.h"
#include "Knowledge/Libraries.h"

namespace nvplus {

static void explainTorchSymbol(Case &c, const SymbolNotLoaded &missing, const string &name) {
  const string check = "compare `torch.__version__` with the version that it was built for";
  // `Ss` is the mangled std::string of the old ABI.
  const bool hasOldString = contains(demangle(missing.symbol), "std::string") && contains(missing.symbol, "Ss");
  const bool isOfPythonPart = name.starts_with("THP");
  if (isOfPythonPart)
    c.report("NV0606",
             fmt::format("{} needs `{}`, probably because it is imported before PyTorch", missing.file, name));
  else if (hasOldString || contains(missing.symbol, "__cxx11"))
    c.report("NV0606", fmt::format("{} needs `{}` with the {} C++ ABI, and this PyTorch is of another ABI or version",
                                   missing.file, name, hasOldString ? "old" : "new"));
  else
    c.report("NV0606",
             fmt::format("{} needs `{}`, which this PyTorch lacks, probably because it was built for another version",
                         missing.file, name));
  c.note("to check: " + check + (hasOldString ? "; `torch._C._GLIBCXX_USE_CXX11_ABI` shows the ABI" : ""));
  if (isOfPythonPart)
    c.advise("write `import torch` first");
  c.advise("or rebuild it against this PyTorch: `pip install --no-build-isolation --no-cache-dir --force-reinstall "
           "--no-deps "
           "--no-binary :all: PACKAGE`, after deleting its `build` folder",
           Claim::Placeholders);
  c.advise("or install a wheel of it, or a PyTorch, such that the two match");
}

void extensionNotLoaded(Case &c) {
  const auto *missing = c.fact<SymbolNotLoaded>();
  if (!missing)
    return;
  const string name = qualifiedName(missing->symbol);
  if (startsWithAny(afterLast(name, " "), {"c10::", "at::", "torch::", "caffe2::", "THP", "pybind11::"}))
    return explainTorchSymbol(c, *missing, name);
  const Library *library = ownerOfSymbol(missing->symbol).library;
  if (missing->symbol.starts_with("__cudaRegisterLinkedBinary") || missing->symbol.starts_with("__fatbinwrap")) {
    c.report("NV0404",
             fmt::format("{} holds relocatable device code, and its device link step is missing", missing->file));
    c.advise("build it without `-rdc=true`, or add that step: `dlink=True` in PyTorch's `CUDAExtension`");
  } else if (library) {
    c.guess("NV0606",
            fmt::format("{} meets an older lib{}.so than it was built with, or does not link that library",
                        missing->file, library->linkName),
            fmt::format("`ldd {}` shows which one is loaded", missing->file));
    c.advise(
        "take other toolkits out of `LD_LIBRARY_PATH`, and install the version of that library that it was built with");
    c.advise(fmt::format("or, if `ldd` does not list it, rebuild with `-l{}`", library->linkName));
  } else if (name.starts_with("std::")) {
    c.guess("NV0606", "an older C++ library is loaded than the one that it was built with",
            fmt::format("`ldd {}` shows which", missing->file));
    c.advise("in a conda environment, run `conda install -c conda-forge libstdcxx-ng`; or build it with an older gcc");
  } else if (const Library *owner = libraryOfName(name)) {
    c.guess("NV0606",
            fmt::format("{} does not link {}, or was built for another version of it", missing->file, owner->title),
            fmt::format("`ldd {}` shows what it links", missing->file));
    c.advise(fmt::format("rebuild it with the compile and link flags of the installed {}", owner->title));
  } else if (missing->version.empty() && missing->symbol.starts_with("_Z")) {
    c.guess("NV0606", fmt::format("{} was linked without the file that defines `{}`", missing->file, name),
            "find its definition, and compare its parameters with those of its declaration");
    c.advise("add that file to the sources, and give a .cu file and a .cpp file different names; then delete `build`, "
             "and build again");
  }
}

} // namespace nvplus
