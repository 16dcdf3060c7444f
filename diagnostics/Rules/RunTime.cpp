// Errors that a program prints when it starts.
#include "Parse/ProgramErrors.h"
#include "Rules/Families.h"

namespace nvplus {

static void explainMissingLibrary(Case &c) {
  const string library(libraryNotLoaded(c.message.text));
  const bool isDrivers = startsWithAny(library, {"libcuda.so", "libnvidia-ml"});
  c.report("NV0905", fmt::format("the program needs {}, and the loader does not find it", library));
  c.help(isDrivers ? "it comes with the driver: install one, or in a container pass the GPUs in with `--gpus all`"
                   : "add its folder to `LD_LIBRARY_PATH`; if only another version of it is installed, install this "
                     "one, or use a build of the program for the installed one");
  c.group = library;
}

void runTimeError(Case &c) {
  if (c.message.tool != Tool::Program)
    return;
  const string &kind = c.message.code;
  if (kind == "no kernel image") {
    c.report("NV0901", "the program holds no code that this GPU can run");
    c.help("rebuild it for the GPU, with `-arch=native` or `CMAKE_CUDA_ARCHITECTURES`; for a prebuilt package, "
           "install a build for that GPU");
    c.help("`nvcc-plus doctor PROGRAM` shows what it holds, and what the GPU needs");
  } else if (kind == "PTX too new") {
    c.report("NV0902", "the program has only PTX for this GPU, from a toolkit that is newer than the driver");
    c.help("rebuild it with `-arch=native`, so that it holds machine code; or install a newer driver");
  } else if (kind == "driver too old") {
    c.report("NV0903", "the driver is older than the program's CUDA runtime, or no driver was found");
    c.help("install a newer driver, or build with a toolkit no newer than the \"CUDA Version\" in nvidia-smi; in a "
           "container, pass the GPUs in with `--gpus all`");
  } else if (kind == "no library") {
    return explainMissingLibrary(c);
  } else if (kind == "driver mismatch") {
    c.report("NV0904", "the driver's libraries were upgraded, and the old kernel module is still loaded");
    c.help("reboot; if it stays, two drivers are installed, and `nvcc-plus doctor` shows the loaded one");
  }
  c.group = kind;
}

} // namespace nvplus
