#include "Legacy/Refusals.h"

#include <llvm/Support/GlobPattern.h>

namespace nvplus {

/// The first row with a pattern that fits counts.
static constexpr std::pair<string_view, string_view> refusals[] = {
    {"cub::TexRefInputIterator cub::IteratorTexRef <cub/iterator/tex_ref_input_iterator.cuh>",
     "`cub::TexObjInputIterator` has taken its place"},
    {"cudaLaunchCooperativeKernelMultiDevice cudaLaunchParams cudaCooperativeLaunchMultiDevice* "
     "cudaDevAttrCooperativeMultiDeviceLaunch cudaCGScopeMultiGrid cooperative_groups::multi_grid* "
     "cooperative_groups::this_multi_grid",
     "one grid over several GPUs is gone"},
    {"cudaCSV cudaKeyValuePair cudaOutputMode* cudaDevicePropDontCare cudaTextureDesc_v2 cudaCreateTextureObject_v2 "
     "cudaExternalSemaphore* CU_TARGET_COMPUTE_2* cuCtxCreate_v3 cuStreamGetCaptureInfo_v2 "
     "cudaGetTextureObjectTextureDesc_v2",
     "it belongs to a feature, or a layout, that is gone"},
    {"thrust::null_type <thrust/event.h> <thrust/future.h> cooperative_groups::experimental cub::GridBarrier* "
     "<cub/grid/grid_barrier.cuh> cub::Mutex cub::DeviceSpmv* <cub/device/device_spmv.cuh>",
     "its successor works in another way"},
    {"cub::Agent* cub::Device* cub::Di* cub::Block* cub::WarpReduce* cub::WarpScan* cub::Iterate* cub::Make* "
     "cub::M*Launcher cub::*Policy* cub::*Scaling cub::*Kernel* cub::AliasTemporaries cub::ArrayWrapper "
     "cub::BinaryFlip cub::NormalizeReductionOutput cub::SpmvParams cub::ValueCache cub::internal "
     "cub::partition_distinct_output_t thrust::*_tag thrust::access_traits thrust::has_difference_type "
     "thrust::is_trivial_* cooperative_groups::*_id CU*_enum CU*_union CU*_st CUdevSm* __h*_internal* __f*AtomicAdd* "
     "__libcpp* __cccl*",
     "it was an inner part of its library, and has no public successor"},
};

string_view whyNotSupplied(string_view name) {
  for (const auto &[patterns, reason] : refusals)
    for (const string &pattern : split(patterns, ' '))
      if (llvm::cantFail(llvm::GlobPattern::create(pattern)).match(string(name)))
        return reason;
  return "";
}

} // namespace nvplus
