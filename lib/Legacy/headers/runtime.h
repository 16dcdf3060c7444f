// File: runtime.h
// What the runtime's C interface has lost. C89 reads it too.
// Supplies: cudaThreadExit cudaThreadSynchronize cudaThreadSetLimit cudaThreadGetLimit cudaThreadSetCacheConfig
// Supplies: cudaThreadGetCacheConfig cudaSetDoubleForDevice cudaSetDoubleForHost cudaGetDeviceProperties_v2
// Supplies: cudaEventElapsedTime_v2 cudaMemAdvise_v2 cudaMemPrefetchAsync_v2 cudaGraphAddDependencies_v2
// Supplies: cudaGraphRemoveDependencies_v2 cudaGraphAddNode_v2 cudaGraphGetEdges_v2 cudaGraphNodeGetDependencies_v2
// Supplies: cudaGraphNodeGetDependentNodes_v2 cudaStreamGetCaptureInfo_v2 cudaStreamGetCaptureInfo_v3
// Supplies: cudaStreamUpdateCaptureDependencies_v2 cudaSignalExternalSemaphoresAsync_v2
// Supplies: cudaWaitExternalSemaphoresAsync_v2 cudaDevAttrMaxTimelineSemaphoreInteropSupported
#if defined(__CUDA_RUNTIME_API_H__) && CUDART_VERSION >= 13000 && !defined(NVCC_PLUS_LEGACY_RUNTIME)
#define NVCC_PLUS_LEGACY_RUNTIME

// A project's own function of the same name wins over a template, and C has none.
#ifdef __cplusplus
extern "C++" {
#define NVCC_PLUS_OPTIONAL = 0
#if __cplusplus >= 201103L
#define NVCC_PLUS_SUPPLIED template <class = void> static inline cudaError_t
#else
#define NVCC_PLUS_SUPPLIED static inline cudaError_t
#endif
#else
#define NVCC_PLUS_OPTIONAL
#define NVCC_PLUS_SUPPLIED static __inline__ cudaError_t
#endif

#ifndef cudaThreadSynchronize
NVCC_PLUS_SUPPLIED cudaThreadSynchronize(void) { return cudaDeviceSynchronize(); }
#endif
#ifndef cudaThreadExit
NVCC_PLUS_SUPPLIED cudaThreadExit(void) { return cudaDeviceReset(); }
#endif
#ifndef cudaThreadSetLimit
NVCC_PLUS_SUPPLIED cudaThreadSetLimit(enum cudaLimit limit, size_t value) { return cudaDeviceSetLimit(limit, value); }
#endif
#ifndef cudaThreadGetLimit
NVCC_PLUS_SUPPLIED cudaThreadGetLimit(size_t *value, enum cudaLimit limit) { return cudaDeviceGetLimit(value, limit); }
#endif
#ifndef cudaThreadSetCacheConfig
NVCC_PLUS_SUPPLIED cudaThreadSetCacheConfig(enum cudaFuncCache choice) { return cudaDeviceSetCacheConfig(choice); }
#endif
#ifndef cudaThreadGetCacheConfig
NVCC_PLUS_SUPPLIED cudaThreadGetCacheConfig(enum cudaFuncCache *choice) { return cudaDeviceGetCacheConfig(choice); }
#endif

// These did something only for GPUs without doubles.
NVCC_PLUS_SUPPLIED cudaSetDoubleForDevice(double *value) { return (void)value, cudaSuccess; }
NVCC_PLUS_SUPPLIED cudaSetDoubleForHost(double *value) { return (void)value, cudaSuccess; }

#ifdef NVCC_PLUS_LEGACY_PROPERTIES
static __inline__ cudaError_t nvccPlusGetDeviceProperties(struct cudaDeviceProp *all, int device) {
  const cudaError_t status = cudaGetDeviceProperties(all, device);
  if (status != cudaSuccess)
    return status;
  cudaDeviceGetAttribute(&all->clockRate, cudaDevAttrClockRate, device);
  cudaDeviceGetAttribute(&all->memoryClockRate, cudaDevAttrMemoryClockRate, device);
  cudaDeviceGetAttribute(&all->computeMode, cudaDevAttrComputeMode, device);
  cudaDeviceGetAttribute(&all->deviceOverlap, cudaDevAttrGpuOverlap, device);
  cudaDeviceGetAttribute(&all->kernelExecTimeoutEnabled, cudaDevAttrKernelExecTimeout, device);
  cudaDeviceGetAttribute(&all->maxTexture1DLinear, cudaDevAttrMaxTexture1DLinearWidth, device);
  cudaDeviceGetAttribute(&all->singleToDoublePrecisionPerfRatio, cudaDevAttrSingleToDoublePrecisionPerfRatio, device);
  all->cooperativeMultiDeviceLaunch = 0; // this runtime cannot
  return status;
}
#define cudaGetDeviceProperties nvccPlusGetDeviceProperties
#endif

static __inline__ struct cudaMemLocation nvccPlusLocationOf(int device) {
  struct cudaMemLocation location;
  location.type = device == cudaCpuDeviceId ? cudaMemLocationTypeHost : cudaMemLocationTypeDevice;
  location.id = device == cudaCpuDeviceId ? 0 : device;
  return location;
}

NVCC_PLUS_SUPPLIED cudaStreamGetCaptureInfo_v2(cudaStream_t stream, enum cudaStreamCaptureStatus *status,
                                               unsigned long long *id NVCC_PLUS_OPTIONAL,
                                               cudaGraph_t *graph NVCC_PLUS_OPTIONAL,
                                               const cudaGraphNode_t **nodes NVCC_PLUS_OPTIONAL,
                                               size_t *count NVCC_PLUS_OPTIONAL) {
  return cudaStreamGetCaptureInfo(stream, status, id, graph, nodes, 0, count);
}

#ifdef __cplusplus
NVCC_PLUS_SUPPLIED cudaMemPrefetchAsync(const void *start, size_t size, int device, cudaStream_t stream = 0) {
  return cudaMemPrefetchAsync(start, size, nvccPlusLocationOf(device), 0U, stream);
}
NVCC_PLUS_SUPPLIED cudaMemAdvise(const void *start, size_t size, cudaMemoryAdvise advice, int device) {
  return cudaMemAdvise(start, size, advice, nvccPlusLocationOf(device));
}
NVCC_PLUS_SUPPLIED cudaGraphAddDependencies(cudaGraph_t graph, const cudaGraphNode_t *from, const cudaGraphNode_t *to,
                                            size_t count) {
  return cudaGraphAddDependencies(graph, from, to, 0, count);
}
NVCC_PLUS_SUPPLIED cudaGraphRemoveDependencies(cudaGraph_t graph, const cudaGraphNode_t *from,
                                               const cudaGraphNode_t *to, size_t count) {
  return cudaGraphRemoveDependencies(graph, from, to, 0, count);
}
NVCC_PLUS_SUPPLIED cudaGraphGetEdges(cudaGraph_t graph, cudaGraphNode_t *from, cudaGraphNode_t *to, size_t *count) {
  return cudaGraphGetEdges(graph, from, to, 0, count);
}
NVCC_PLUS_SUPPLIED cudaGraphAddNode(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *after,
                                    size_t count, cudaGraphNodeParams *parameters) {
  return cudaGraphAddNode(node, graph, after, 0, count, parameters);
}
NVCC_PLUS_SUPPLIED cudaGraphNodeGetDependencies(cudaGraphNode_t node, cudaGraphNode_t *nodes, size_t *count) {
  return cudaGraphNodeGetDependencies(node, nodes, 0, count);
}
NVCC_PLUS_SUPPLIED cudaGraphNodeGetDependentNodes(cudaGraphNode_t node, cudaGraphNode_t *nodes, size_t *count) {
  return cudaGraphNodeGetDependentNodes(node, nodes, 0, count);
}
NVCC_PLUS_SUPPLIED cudaStreamUpdateCaptureDependencies(cudaStream_t stream, cudaGraphNode_t *nodes, size_t count,
                                                       unsigned flags = 0) {
  return cudaStreamUpdateCaptureDependencies(stream, nodes, static_cast<cudaGraphEdgeData *>(0), count, flags);
}
// A literal 0 would pass as the pointer of the new form. Other integers have to find the form above alone.
template <class T> struct NvccPlusIfInt {};
template <> struct NvccPlusIfInt<int> { typedef cudaError_t Status; };
template <class Count> static inline typename NvccPlusIfInt<Count>::Status
cudaStreamUpdateCaptureDependencies(cudaStream_t stream, cudaGraphNode_t *nodes, Count count, unsigned flags = 0) {
  return cudaStreamUpdateCaptureDependencies(stream, nodes, static_cast<size_t>(count), flags);
}
NVCC_PLUS_SUPPLIED cudaStreamGetCaptureInfo(cudaStream_t stream, cudaStreamCaptureStatus *status,
                                            unsigned long long *id, cudaGraph_t *graph, const cudaGraphNode_t **nodes,
                                            size_t *count) {
  return cudaStreamGetCaptureInfo_v2(stream, status, id, graph, nodes, count);
}
} // extern "C++"
#elif !defined(cudaMemPrefetchAsync)
// The old form has four arguments, and the new one five.
#define NVCC_PLUS_SIXTH(a, b, c, d, e, chosen, ...) chosen
#define NVCC_PLUS_OLD_PREFETCH(start, size, device, stream)                                                            \
  cudaMemPrefetchAsync(start, size, nvccPlusLocationOf(device), 0, stream)
#define cudaMemPrefetchAsync(...)                                                                                      \
  NVCC_PLUS_SIXTH(__VA_ARGS__, (cudaMemPrefetchAsync), NVCC_PLUS_OLD_PREFETCH, 0)(__VA_ARGS__)
NVCC_PLUS_SUPPLIED nvccPlusOldAdvise(const void *start, size_t size, enum cudaMemoryAdvise advice, int device) {
  return cudaMemAdvise(start, size, advice, nvccPlusLocationOf(device));
}
#define cudaMemAdvise(start, size, advice, where)                                                                      \
  (__extension__ _Generic(where, struct cudaMemLocation                                                                \
                          : cudaMemAdvise, default                                                                     \
                          : nvccPlusOldAdvise))(start, size, advice, where)
#endif

// The forms with a version in their name are now the plain ones.
#define cudaGetDeviceProperties_v2 cudaGetDeviceProperties
#define cudaEventElapsedTime_v2 cudaEventElapsedTime
#define cudaMemAdvise_v2 cudaMemAdvise
#define cudaMemPrefetchAsync_v2 cudaMemPrefetchAsync
#define cudaGraphAddDependencies_v2 cudaGraphAddDependencies
#define cudaGraphRemoveDependencies_v2 cudaGraphRemoveDependencies
#define cudaGraphAddNode_v2 cudaGraphAddNode
#define cudaGraphGetEdges_v2 cudaGraphGetEdges
#define cudaGraphNodeGetDependencies_v2 cudaGraphNodeGetDependencies
#define cudaGraphNodeGetDependentNodes_v2 cudaGraphNodeGetDependentNodes
#define cudaStreamGetCaptureInfo_v3 cudaStreamGetCaptureInfo
#define cudaStreamUpdateCaptureDependencies_v2 cudaStreamUpdateCaptureDependencies
#define cudaSignalExternalSemaphoresAsync_v2 cudaSignalExternalSemaphoresAsync
#define cudaWaitExternalSemaphoresAsync_v2 cudaWaitExternalSemaphoresAsync
#define cudaDevAttrMaxTimelineSemaphoreInteropSupported cudaDevAttrTimelineSemaphoreInteropSupported
#endif
