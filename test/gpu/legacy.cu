// Code in the style of 2015, for `--plus-legacy -arch=sm_35`. It prints what is wrong, and fails if anything is.
#include <cstdio>
#include <cuda.h>
#include <cuda_fp16.h>
#include <cuda_texture_types.h>

__managed__ int failures;

#define EXPECT(condition) ((condition) ? 0 : (printf("wrong: %s\n", #condition), ++failures))

// The project's own fallbacks.
__device__ double atomicAdd(double *sum, double) { return *sum = 42; }
template <class T> __device__ T saturate(T) { return 7; }

// No barrier and no mask: it counts on the warp moving in step, also after a branch.
__global__ void reduce() {
  __shared__ volatile int cells[64];
  const int lane = threadIdx.x;
  cells[lane + 32] = 0;
  for (const long long start = clock64(); clock64() - start < lane % 5 * 1000;)
    continue;
  cells[lane] = lane + 1;
  for (int step = 16; step > 0; step /= 2)
    cells[lane] += cells[lane + step];
  int sum = lane + 1;
  for (int step = 16; step > 0; step /= 2)
    sum += __shfl_down(sum, step);
  EXPECT(__shfl(sum, 0) == 528 && cells[0] == 528);
}

__global__ void shuffle() {
  const int lane = threadIdx.x;
  EXPECT(__shfl_xor(lane + 0.25, 1) == (lane ^ 1) + 0.25);
  EXPECT(__shfl_up(lane * 1.0f, 1, 8) == (lane % 8 ? lane - 1 : lane));
  EXPECT(__shfl_down(static_cast<long long>(lane) << 40, 2, 4) >> 40 == (lane % 4 < 2 ? lane + 2 : lane));
  EXPECT(__shfl(static_cast<char>(lane), 3, 16) == lane / 16 * 16 + 3);
  EXPECT(__half2float(__shfl(__float2half(lane), 5)) == 5);
  EXPECT(__high2float(__shfl_xor(__floats2half2_rn(0, lane), 1)) == (lane ^ 1));
  EXPECT(__ballot(lane < 4) == 15 && __any(lane == 9) && !__all(lane));
}

__global__ void compute(double *sum) {
  EXPECT(int_as_float(float_as_int(1.5f)) == 1.5f && uint_as_float(float_as_uint(2.0f) + (1U << 23)) == 4);
  EXPECT(mul24(-3, 5) == -15 && umul24(1U << 24 | 3, 5) == 15);
  EXPECT(mulhi(-1, 1) == -1 && mulhi(-1, 2U) == 1 && mul64hi(-1LL, 1LL) == -1 && mul64hi(~0ULL, 2ULL) == 1);
  EXPECT(float2int(-2.7f) == -2 && float2int(-2.2f, cudaRoundMinInf) == -3 && float2uint(2.2f, cudaRoundPosInf) == 3);
  EXPECT(int2float(16777219) == 16777220.0f && uint2float(16777219U, cudaRoundZero) == 16777218.0f);
  EXPECT(saturate(0.5f) == 7 && atomicAdd(sum, 1.0) == 42);
}

static int attribute(cudaDeviceAttr which) {
  int value = -1;
  cudaDeviceGetAttribute(&value, which, 0);
  return value;
}

static void checkProperties() {
  cudaDeviceProp device;
  EXPECT(cudaGetDeviceProperties_v2(&device, 0) == cudaSuccess && device.clockRate > 0);
  EXPECT(device.memoryClockRate == attribute(cudaDevAttrMemoryClockRate) && device.deviceOverlap == 1);
  EXPECT(device.computeMode == attribute(cudaDevAttrComputeMode) && !device.cooperativeMultiDeviceLaunch);
  EXPECT(device.kernelExecTimeoutEnabled == attribute(cudaDevAttrKernelExecTimeout));
  EXPECT(device.maxTexture1DLinear > 0 && device.singleToDoublePrecisionPerfRatio > 0);
  EXPECT(attribute(cudaDevAttrMaxTimelineSemaphoreInteropSupported) >= 0);
}

static void checkThreadFunctions() {
  size_t limit = 0;
  cudaFuncCache cache;
  double same = 1.5;
  EXPECT(!cudaThreadSetLimit(cudaLimitStackSize, 2048) && !cudaThreadGetLimit(&limit, cudaLimitStackSize) &&
         limit == 2048);
  EXPECT(!cudaThreadSetCacheConfig(cudaFuncCachePreferL1) && !cudaThreadGetCacheConfig(&cache));
  EXPECT(!cudaSetDoubleForDevice(&same) && !cudaSetDoubleForHost(&same) && same == 1.5);
}

static void checkOldSignatures(double *memory) {
  int where = -5;
  EXPECT(!cudaMemAdvise(memory, 8, cudaMemAdviseSetPreferredLocation, 0) &&
         !cudaMemPrefetchAsync(memory, 8, cudaCpuDeviceId));
  EXPECT(!cudaMemRangeGetAttribute(&where, 4, cudaMemRangeAttributeLastPrefetchLocation, memory, 8) &&
         where == cudaCpuDeviceId);

  cudaGraph_t graph;
  cudaGraphNode_t first, second, found;
  cudaGraphNodeParams empty = {cudaGraphNodeTypeEmpty};
  size_t count = 1;
  cudaGraphCreate(&graph, 0);
  EXPECT(!cudaGraphAddNode(&first, graph, NULL, 0, &empty) && !cudaGraphAddNode(&second, graph, NULL, 0, &empty));
  EXPECT(!cudaGraphAddDependencies(graph, &first, &second, 1) && !cudaGraphGetEdges(graph, NULL, NULL, &count) &&
         count == 1);
  EXPECT(!cudaGraphNodeGetDependencies(second, &found, &count) && found == first);
  EXPECT(!cudaGraphNodeGetDependentNodes(first, &found, &count) && found == second);
  EXPECT(!cudaGraphRemoveDependencies(graph, &first, &second, 1) && !cudaGraphGetEdges(graph, NULL, NULL, &count) &&
         !count);

  cudaStream_t stream;
  cudaStreamCaptureStatus status;
  const cudaGraphNode_t *nodes;
  cudaStreamCreate(&stream);
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed);
  EXPECT(!cudaStreamUpdateCaptureDependencies(stream, NULL, 0, cudaStreamSetCaptureDependencies));
  EXPECT(!cudaStreamGetCaptureInfo(stream, &status, NULL, &graph, &nodes, &count) &&
         status == cudaStreamCaptureStatusActive);
  cudaStreamEndCapture(stream, &graph);

  CUcontext context;
  EXPECT(!cuCtxCreate(&context, 0, 0) && !cuCtxDestroy(context) && !cuCtxCreate_v2(&context, 0, 0) &&
         !cuCtxDestroy(context));
}

int main() {
  double *memory;
  if (cudaMallocManaged(&memory, 8) != cudaSuccess)
    return 1;
  reduce<<<64, 32>>>();
  shuffle<<<1, 32>>>();
  compute<<<1, 1>>>(memory);
  const bool haveRun = cudaGetLastError() == cudaSuccess && cudaThreadSynchronize() == cudaSuccess;
  EXPECT(haveRun);
  checkProperties();
  checkThreadFunctions();
  checkOldSignatures(memory);
  const int found = failures;
  return found || cudaThreadExit() != cudaSuccess;
}
