#include "Knowledge/Packages.h"

#include "Knowledge/Names.h"

namespace nvplus {

optional<Package> packageOf(string_view header) {
  static constexpr std::pair<string_view, Package> packages[] = {
      {"cublas.h cublas_v2.h cublas_api.h cublasLt.h cublasXt.h", {"cuBLAS", "libcublas-dev", "libcublas-dev"}},
      {"cufft.h cufftXt.h cufftw.h", {"cuFFT", "libcufft-dev", "libcufft-dev"}},
      {"curand.h curand_kernel.h", {"cuRAND", "libcurand-dev", "libcurand-dev"}},
      {"cusolverDn.h cusolverSp.h cusolver_common.h", {"cuSOLVER", "libcusolver-dev", "libcusolver-dev"}},
      {"cusparse.h cusparse_v2.h", {"cuSPARSE", "libcusparse-dev", "libcusparse-dev"}},
      {"npp.h nppi.h npps.h nppdefs.h", {"NPP", "libnpp-dev", "libnpp-dev"}},
      {"nvjpeg.h", {"nvJPEG", "libnvjpeg-dev", "libnvjpeg-dev"}},
      {"nvrtc.h", {"NVRTC", "cuda-nvrtc-dev", "cuda-nvrtc-dev"}},
      {"nvml.h", {"NVML", "cuda-nvml-dev", "cuda-nvml-dev"}},
      {"nvtx3/nvToolsExt.h", {"NVTX", "cuda-nvtx-dev", "cuda-nvtx"}},
      {"cuda_profiler_api.h cudaProfiler.h", {"the profiler API", "cuda-profiler-api", "cuda-profiler-api"}},
      {"cudnn.h", {"cuDNN", "cudnn", ""}},
      {"nccl.h", {"NCCL", "nccl", ""}},
  };
  for (const auto &[headers, package] : packages)
    if (has(split(headers, ' '), header))
      return package;
  if (header != "nv/target" && !findName(fmt::format("<{}>", header)))
    return {};
  if (startsWithAny(header, {"thrust/", "cub/", "cuda/", "nv/"}))
    return Package{"Thrust, CUB and libcu++", "cuda-cccl", "cuda-cccl"};
  return Package{"the CUDA runtime", "cuda-cudart-dev", "cuda-cudart-dev"};
}

} // namespace nvplus
