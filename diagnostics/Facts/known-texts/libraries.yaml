# Demands of libraries, and errors in their headers.
- code: NV0201
  speaker: compiler
  texts: ["not defining the __CUDACC__ macro"]
  within: ["Kokkos", "KOKKOS"]
  headline: "Kokkos is set up for CUDA, and this file goes to the host compiler"
  help: ["configure with `-DCMAKE_CXX_COMPILER=` and the path of Kokkos's `bin/nvcc_wrapper`, in a fresh build folder"]
  source: "Kokkos's core/src/setup/Kokkos_Setup_Cuda.hpp"
- code: NV0201
  speaker: compiler
  texts: ["#error{}__CUDACC__", "#error{}ust be compiled with nvcc", "#error{}requires nvcc", "#error{}ust use nvcc"]
  headline: "this header has to be compiled as CUDA, and the file goes to the host compiler"
  help: ["rename the file to .cu, or compile it with `nvcc -x cu`; in CMake, give it the property `LANGUAGE CUDA`"]
  source: "only nvcc defines __CUDACC__"
- code: NV0708
  speaker: compiler
  texts: ["The version of CUB in your include path is not compatible with this release of Thrust"]
  headline: "the command finds a CUB that is not the toolkit's own"
  help: ["take that copy off the include path, and unset `CUB_HOME`; the toolkit has had CUB since CUDA 11.0"]
  source: "thrust/system/cuda/config.h"
- code: NV0733
  speaker: compiler
  texts: ["expected an identifier", "invalid combination of type specifiers", "expected a member name"]
  within: ["dispatch_segmented_sort.cuh"]
  clues: [":\\", "C:/"]
  headline: "CUB's header does not compile"
  probably: "Windows' headers define `small` as a macro"
  check: "look for <windows.h> before it"
  help: ["compile with `-DWIN32_LEAN_AND_MEAN`, or write `#undef small` before CUB's headers"]
  sets: ["-DWIN32_LEAN_AND_MEAN"]
  source: "rpcndr.h of the Windows SDK; CUB 1.15"
- code: NV0733
  speaker: compiler
  last: true
  texts: ["invalid narrowing conversion from \"char\" to \"signed char\""]
  headline: "the code takes `char` for signed, and here it is not, as on Arm"
  help: ["compile with `-Xcompiler -fsigned-char`, or write `signed char` there"]
  sets: ["-Xcompiler -fsigned-char"]
  source: "the ABI of 64-bit Arm"
- code: NV0733
  speaker: compiler
  last: true
  texts: ["name followed by \"::\" must be", "Trying to #include NVTX version 3"]
  within: ["nvtx3"]
  headline: "NVTX 3, which CUB includes, does not compile"
  probably: "the older <nvToolsExt.h>, or another copy of NVTX, was included before it"
  check: "search the sources for `nvToolsExt`"
  help: ["include <nvtx3/nvToolsExt.h> in its place, or compile with `-DCCCL_DISABLE_NVTX`"]
  source: "cub/detail/nvtx.cuh of CUDA 12.8"
- code: NV0733
  speaker: compiler
  texts: ["__CUDACC_VER__ is no longer supported"]
  headline: "a header tests `__CUDACC_VER__`, which CUDA 9 withdrew"
  help: ["update the library that has the test, most often Eigen or Boost; or test `__CUDACC_VER_MAJOR__` there"]
  source: "the toolkit's crt/common_functions.h"
- code: NV0733
  texts: ["nsupported cuda toolkit version", "nsupported CUDA version", "nsupported CUDA toolkit version"]
  headline: "the project does not know this version of the toolkit"
  help: ["update the package that says so, or use a toolkit that it names"]
  source: "the checks of build scripts, such as those of Rust's cudarc"
- code: NV0731
  always: true
  texts: ["requires enabled 'cudev' module"]
  headline: "OpenCV's CUDA modules are in opencv_contrib"
  help: ["get opencv_contrib of the same version, and configure with `-DOPENCV_EXTRA_MODULES_PATH=` and its `modules` folder"]
  source: "public reports"
