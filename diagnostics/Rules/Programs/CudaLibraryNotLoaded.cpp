// The loader does not find one of CUDA's libraries.
#include "Advice/Case.h"
#include "Knowledge/Libraries.h"

namespace nvplus {

void cudaLibraryNotLoaded(Case &c) {
  const auto *missing = c.fact<LibraryNotLoaded>();
  if (!missing)
    return;
  // cuDNN comes in parts, such as libcudnn_ops.so.9.
  const Library *library = libraryLinkedAs(before(before(after(missing->file, "lib"), "."), "_"));
  if (!library)
    return;
  c.report("NV0905", fmt::format("the program needs {}, and the loader does not find it", missing->file));
  if (library->comesWithDriver && endsWithAny(missing->file, {".so", ".so.1"}))
    c.advise("it comes with the driver: install one, or in a container pass the GPUs in with `--gpus all`");
  else
    c.advise("add its folder to `LD_LIBRARY_PATH`; if only another version of it is installed, install this one, or "
             "use a build of the program for the installed one");
}

} // namespace nvplus
