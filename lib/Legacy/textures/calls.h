// File: textures/calls.h
// Tells the references of launches without `<<< >>>`, and of arrays that go. It comes before <cuda_runtime.h>, whose
// templates then call these. C89 reads it too.
#pragma GCC system_header
#if defined(__CUDA_RUNTIME_API_H__) && !defined(NVCC_PLUS_TEXTURE_CALLS)
#define NVCC_PLUS_TEXTURE_CALLS

#ifdef __cplusplus
extern "C" {
#endif
// Null in a program or library that has no reference.
__attribute__((weak, visibility("hidden"))) cudaError_t nvccPlusBeforeLaunch(cudaStream_t, void **, int isForGraph);
__attribute__((weak, visibility("hidden"))) void nvccPlusBeforeFree(const void *array);
#ifdef __cplusplus
}
extern "C++" {
#endif

static __inline__ cudaError_t nvccPlusPrepare(cudaStream_t stream, int isForGraph) {
  return nvccPlusBeforeLaunch ? nvccPlusBeforeLaunch(stream, 0, isForGraph) : cudaSuccess;
}

static __inline__ cudaError_t nvccPlusLaunchKernel(const void *kernel, dim3 grid, dim3 block, void **arguments,
                                                   size_t shared, cudaStream_t stream) {
  const cudaError_t status = nvccPlusPrepare(stream, 0);
  return status ? status : cudaLaunchKernel(kernel, grid, block, arguments, shared, stream);
}
static __inline__ cudaError_t nvccPlusLaunchCooperativeKernel(const void *kernel, dim3 grid, dim3 block,
                                                              void **arguments, size_t shared, cudaStream_t stream) {
  const cudaError_t status = nvccPlusPrepare(stream, 0);
  return status ? status : cudaLaunchCooperativeKernel(kernel, grid, block, arguments, shared, stream);
}
static __inline__ cudaError_t nvccPlusLaunchKernelExC(const cudaLaunchConfig_t *launch, const void *kernel,
                                                      void **arguments) {
  const cudaError_t status = launch ? nvccPlusPrepare(launch->stream, 0) : cudaSuccess;
  return status ? status : cudaLaunchKernelExC(launch, kernel, arguments);
}
static __inline__ cudaError_t nvccPlusGraphAddKernelNode(cudaGraphNode_t *node, cudaGraph_t graph,
                                                         const cudaGraphNode_t *after, size_t count,
                                                         const struct cudaKernelNodeParams *launch) {
  const cudaError_t status = nvccPlusPrepare(0, 1);
  return status ? status : cudaGraphAddKernelNode(node, graph, after, count, launch);
}
static __inline__ cudaError_t nvccPlusFreeArray(cudaArray_t array) {
  if (nvccPlusBeforeFree)
    nvccPlusBeforeFree(array);
  return cudaFreeArray(array);
}
static __inline__ cudaError_t nvccPlusFreeMipmappedArray(cudaMipmappedArray_t levels) {
  if (nvccPlusBeforeFree)
    nvccPlusBeforeFree(levels);
  return cudaFreeMipmappedArray(levels);
}
#ifdef __cplusplus
}
#endif

// With a default stream for each thread, these three are macros already.
#undef cudaLaunchKernel
#undef cudaLaunchCooperativeKernel
#undef cudaLaunchKernelExC
#define cudaLaunchKernel nvccPlusLaunchKernel
#define cudaLaunchCooperativeKernel nvccPlusLaunchCooperativeKernel
#define cudaLaunchKernelExC nvccPlusLaunchKernelExC
#define cudaGraphAddKernelNode nvccPlusGraphAddKernelNode
// Only calls, since these also serve as template arguments, which have to be the same in all files.
#define cudaFreeArray(...) nvccPlusFreeArray(__VA_ARGS__)
#define cudaFreeMipmappedArray(...) nvccPlusFreeMipmappedArray(__VA_ARGS__)
#endif
