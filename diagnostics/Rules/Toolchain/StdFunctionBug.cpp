// An old nvcc garbles libstdc++'s std::function.
#include "Advice/Flags.h"

namespace nvplus {

void stdFunctionBug(Case &c) {
  if (!c.fact<UnexpandedPack>() || fileName(c.reportedAt().file) != "std_function.h")
    return;
  c.report("NV0711",
           "nvcc before CUDA 11.6.2 misprints `std::function` from gcc 11.3 and newer; the source is not at fault");
  suggestRepair(c, stdFunctionRepair);
  c.advise("or use CUDA 11.6.2 or newer, or gcc 10 as the host compiler (`-ccbin g++-10`)");
}

} // namespace nvplus
