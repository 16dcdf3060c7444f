// Errors that a program prints when it starts.
#include "Rules/Families.h"

namespace nvplus {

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
  } else {
    c.report("NV0904", "the driver's libraries were upgraded, and the old kernel module is still loaded");
    c.help("reboot; if it stays, two drivers are installed, and `nvcc-plus doctor` shows the loaded one");
  }
  c.group = kind;
}

} // namespace nvplus
