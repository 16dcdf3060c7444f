#include "Knowledge/TorchNames.h"

namespace nvplus {

static constexpr string_view noState =
    "delete it: ATen keeps that state itself, and `at::cuda::getCurrentCUDAStream()` gives the stream";

// Sources: the headers of PyTorch 2.13, and its pull requests 66391 and 79267, which removed THC.
static constexpr TorchName torchNames[] = {
    {"AT_CHECK", true, "TORCH_CHECK"},
    {"AT_WARN", true, "TORCH_WARN"},
    {"AT_INDEX_ERROR", true, "", "", "use `TORCH_CHECK_INDEX(false, ...)`"},
    {"CHECK_EQ", true, "TORCH_CHECK_EQ"},
    {"CHECK_NE", true, "TORCH_CHECK_NE"},
    {"CHECK_LE", true, "TORCH_CHECK_LE"},
    {"CHECK_LT", true, "TORCH_CHECK_LT"},
    {"CHECK_GE", true, "TORCH_CHECK_GE"},
    {"CHECK_GT", true, "TORCH_CHECK_GT"},
    {"CHECK_NOTNULL", true, "TORCH_CHECK_NOTNULL"},
    {"THArgCheck", true, "", "", "use `TORCH_CHECK(condition, message)`"},
    {"THError", true, "", "", "use `TORCH_CHECK(false, message)`"},
    {"THAssert", true, "TORCH_INTERNAL_ASSERT"},
    {"THCudaCheck", true, "C10_CUDA_CHECK", "c10/cuda/CUDAException.h"},
    {"THCublasCheck", true, "TORCH_CUDABLAS_CHECK", "ATen/cuda/Exceptions.h"},
    {"THCCeilDiv", true, "at::ceil_div", "ATen/ceil_div.h"},
    {"THCRoundUp", true, "at::round_up", "ATen/ceil_div.h"},
    {"THCudaMalloc", true, "c10::cuda::CUDACachingAllocator::raw_alloc", "c10/cuda/CUDACachingAllocator.h"},
    {"THCudaFree", true, "c10::cuda::CUDACachingAllocator::raw_delete", "c10/cuda/CUDACachingAllocator.h"},
    {"THCState_getCurrentStream", true, "at::cuda::getCurrentCUDAStream", "c10/cuda/CUDAStream.h"},
    {"THCState_getCurrentStreamOnDevice", true, "at::cuda::getCurrentCUDAStream", "c10/cuda/CUDAStream.h"},
    {"THCState_getCurrentBlasHandle", true, "at::cuda::getCurrentCUDABlasHandle", "ATen/cuda/CUDAContext.h"},
    {"AT_DISPATCH_ALL_TYPES_AND_HALF", true, "", "", "use `AT_DISPATCH_ALL_TYPES_AND(at::kHalf, ...)`"},
    {"THCState", true, "", "", noState},
    {"at::Context::lazyInitCUDA", true, "", "", noState},
    {"at::Context::getCurrentCUDAStream", true, "", "c10/cuda/CUDAStream.h", "use `at::cuda::getCurrentCUDAStream()`"},
    {"THCudaBlas_*", true, "", "ATen/cuda/CUDAContext.h",
     "use `at::matmul` and its kin, or call cuBLAS with `at::cuda::getCurrentCUDABlasHandle()`"},
    {"THFloatBlas_*", true, "", "", "use `at::addmm`, `at::addmv` and their kin"},
    {"THDoubleBlas_*", true, "", "", "use `at::addmm`, `at::addmv` and their kin"},
    {"THCudaTensor*", true, "", "", "use `at::Tensor` and its member functions"},
    {"THFloatTensor*", true, "", "", "use `at::Tensor` and its member functions"},
    {"torch::jit::RegisterOperators", true, "torch::RegisterOperators"},
    {"c10::guts::to_string", true, "std::to_string"},
    {"c10::guts::make_unique", true, "std::make_unique"},
    {"c10::guts::conjunction", true, "std::conjunction"},
    {"c10::guts::disjunction", true, "std::disjunction"},
    {"c10::variant", true, "std::variant", "variant"},

    {"<THC/THCAtomics.cuh>", true, "", "ATen/cuda/Atomic.cuh"},
    {"<THC/THCDeviceUtils.cuh>", true, "", "ATen/cuda/DeviceUtils.cuh"},
    {"<THC/THCBlas.h>", true, "", "ATen/cuda/CUDAContext.h"},
    {"<THC/*", true, "", "ATen/cuda/CUDAContext.h"},
    {"<THC.h>", true, "", "ATen/cuda/CUDAContext.h"},
    {"<TH/*", true, "", "ATen/ATen.h"},
    {"<ATen/CUDAGeneratorImpl.h>", true, "", "ATen/cuda/CUDAGeneratorImpl.h"},
    {"<ATen/cuda/CUDAStream.h>", true, "", "c10/cuda/CUDAStream.h"},
    {"<ATen/cuda/CUDAGuard.h>", true, "", "c10/cuda/CUDAGuard.h"},

    {"at::cuda::getCurrentCUDAStream", false, "", "c10/cuda/CUDAStream.h"},
    {"c10::cuda::getCurrentCUDAStream", false, "", "c10/cuda/CUDAStream.h"},
    {"at::cuda::getCurrentCUDABlasHandle", false, "", "ATen/cuda/CUDAContext.h"},
    {"at::cuda::getCurrentDeviceProperties", false, "", "ATen/cuda/CUDAContext.h"},
    {"at::cuda::CUDAGuard", false, "", "c10/cuda/CUDAGuard.h"},
    {"c10::cuda::CUDAGuard", false, "", "c10/cuda/CUDAGuard.h"},
    {"at::cuda::OptionalCUDAGuard", false, "", "c10/cuda/CUDAGuard.h"},
    {"c10::cuda::OptionalCUDAGuard", false, "", "c10/cuda/CUDAGuard.h"},
    {"at::ceil_div", false, "", "ATen/ceil_div.h"},
    {"AT_CUDA_CHECK", false, "", "ATen/cuda/Exceptions.h"},
    {"C10_CUDA_CHECK", false, "", "c10/cuda/CUDAException.h"},
    {"C10_CUDA_KERNEL_LAUNCH_CHECK", false, "", "c10/cuda/CUDAException.h"},
    {"gpuAtomicAdd", false, "", "ATen/cuda/Atomic.cuh"},
};

const TorchName *findTorchName(string_view name) {
  for (const TorchName &entry : torchNames)
    if (entry.name == name || (entry.name.ends_with('*') && name.starts_with(before(entry.name, "*"))))
      return &entry;
  return nullptr;
}

vector<RemovedFromTorch> allRemovedFromTorch() {
  constexpr string_view table =
#include "torch.inc"
      ;
  vector<RemovedFromTorch> rows;
  for (const string_view line : splitLines(table))
    rows.push_back({before(line, "\t"), before(after(line, "\t"), "\t"), after(after(line, "\t"), "\t")});
  return rows;
}

optional<RemovedFromTorch> findRemovedFromTorch(string_view name) {
  static const vector<RemovedFromTorch> rows = allRemovedFromTorch();
  const auto found = std::ranges::find(rows, name, &RemovedFromTorch::name);
  return found == rows.end() ? std::nullopt : optional(*found);
}

} // namespace nvplus
