// Prints which binding and sampler each launch sees: across streams, threads, contexts and files. It needs `-rdc`.
#include "report.h"

#include <cuda.h>
#include <thread>

texture<float, 2> shared;
static texture<float, 2> own;
namespace inner {
texture<float, 2> tex;
}
extern texture<float, 2> elsewhere, neverRead;
void launchInOtherFile(float *out);
extern "C" cudaError_t bindFromC(const textureReference *reference, cudaArray_t array);

float *results;
cudaArray_t low, high;

__device__ __noinline__ float fetch(texture<float, 2> passed) { return tex2D(passed, 1.25F, 0.5F); }
__global__ void readShared(float *out) { *out = fetch(shared); }
__global__ void readOwn(float *out) { *out = fetch(own); }
__global__ void readAll(float *out, bool takesOwn) {
  *out = fetch(takesOwn ? own : inner::tex) + 1000 * fetch(elsewhere);
}
__global__ void readLate(float *out, long long cycles) {
  for (const long long start = clock64(); clock64() - start < cycles;) {
  }
  atomicAdd(out, fetch(shared));
}
__global__ void readNothing(float *out) { *out = 1; }

cudaArray_t arrayFrom(float first) {
  const float values[] = {first, first + 4};
  cudaArray_t array;
  cudaMallocArray(&array, &shared.channelDesc, 2, 1);
  cudaMemcpy2DToArray(array, 0, 0, values, sizeof values, sizeof values, 1, cudaMemcpyHostToDevice);
  cudaDeviceSynchronize();
  return array;
}

void prepare() {
  cudaMalloc(&results, 512 * sizeof(float));
  cudaMemset(results, 0, 512 * sizeof(float));
  low = arrayFrom(10);
  high = arrayFrom(20);
}

float resultAt(int index) {
  float value = 0;
  cudaDeviceSynchronize();
  cudaMemcpy(&value, results + index, sizeof value, cudaMemcpyDeviceToHost);
  return value;
}

void showResults(int count) {
  show(cudaPeekAtLastError());
  for (int index = 0; index < count; ++index)
    printf(" %g", resultAt(index));
}

cudaStream_t newStream() {
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  return stream;
}

void flipFilter() { shared.filterMode = cudaTextureFilterMode(!shared.filterMode); }

/// Most of its blocks start long after the rebind.
void launchSlowly(float *out, cudaStream_t stream) { readLate<<<4000, 1024, 0, stream>>>(out, 2000000); }

void rebindUnderARunningKernel() {
  const cudaStream_t first = newStream(), second = newStream(), third = newStream();
  readShared<<<1, 1>>>(results + 9);
  cudaBindTextureToArray(shared, low);
  launchSlowly(results + 5, first);
  readShared<<<1, 1, 0, first>>>(results);
  cudaStreamDestroy(first);
  cudaBindTextureToArray(shared, high);
  readShared<<<1, 1, 0, second>>>(results + 1);
  readShared<<<1, 1, 0, third>>>(results + 2);
  flipFilter();
  readShared<<<1, 1, 0, third>>>(results + 3);
  showResults(6);
}

__global__ void waitForHost(float *out, const volatile int *flag) {
  while (!*flag) {
  }
  *out = fetch(shared);
}

void rebindWhileAKernelWaitsForTheHost() {
  int *flag;
  cudaHostAlloc(&flag, sizeof(int), cudaHostAllocMapped);
  *flag = 0;
  const cudaStream_t first = newStream(), second = newStream();
  cudaBindTextureToArray(shared, low);
  readShared<<<1, 1>>>(results + 1); // loading a kernel may wait for the GPU
  waitForHost<<<1, 1, 0, first>>>(results, flag);
  cudaBindTextureToArray(shared, high);
  readShared<<<1, 1, 0, second>>>(results + 1);
  *static_cast<volatile int *>(flag) = 1;
  showResults(2);
}

void rebindManyTimes() {
  const cudaStream_t streams[] = {newStream(), newStream(), newStream()};
  for (int index = 0; index < 500; ++index) {
    cudaBindTextureToArray(shared, index % 2 ? high : low);
    readLate<<<1, 1, 0, streams[index % 3]>>>(results + index, 100000);
  }
  int wrong = 0;
  for (int index = 0; index < 500; ++index)
    wrong += resultAt(index) != (index % 2 ? 24 : 14);
  printf(" %d wrong", wrong);
}

void rebindFromThreads() {
  const auto work = [](texture<float, 2> *reference, void (*kernel)(float *), float *out) {
    for (int index = 0; index < 250; ++index) {
      cudaBindTextureToArray(*reference, index % 2 ? high : low);
      kernel<<<1, 1, 0, cudaStreamPerThread>>>(out + index);
    }
    cudaStreamSynchronize(cudaStreamPerThread);
  };
  std::thread first(work, &shared, readShared, results), second(work, &own, readOwn, results + 250);
  first.join(), second.join();
  int wrong = 0;
  for (int index = 0; index < 500; ++index)
    wrong += resultAt(index) != (index % 2 ? 24 : 14);
  printf(" %d wrong", wrong);
}

void launchFromANewThread() {
  cudaBindTextureToArray(shared, low);
  flipFilter();
  std::thread([] { readShared<<<1, 1>>>(results); }).join();
  showResults(1);
}

/// The runtime treats it as it does a second GPU.
void bindInTwoContexts() {
  float *const firstResults = results;
  cudaBindTextureToArray(shared, low);
  CUcontext second;
  cuCtxCreate(&second, 0, 0);
  prepare();
  readShared<<<1, 1>>>(results);
  cudaBindTextureToArray(shared, high);
  flipFilter();
  readShared<<<1, 1>>>(results + 1);
  showResults(2);
  cuCtxPopCurrent(&second);
  results = firstResults;
  readShared<<<1, 1>>>(results);
  showResults(1);
}

void resetTheGpu() {
  for (int round = 0; round < 3; ++round) {
    readShared<<<1, 1>>>(results);
    cudaBindTextureToArray(shared, round % 2 ? high : low);
    readShared<<<1, 1>>>(results + 1);
    showResults(2);
    cudaDeviceReset();
    flipFilter();
    prepare();
  }
}

void launchInOtherWays() {
  cudaBindTextureToArray(shared, low);
  float *out = results;
  void *arguments[] = {&out};
  flipFilter();
  cudaLaunchKernel(reinterpret_cast<const void *>(readShared), 1, 1, arguments);
  flipFilter(), ++out;
  cudaLaunchCooperativeKernel(reinterpret_cast<const void *>(readShared), 1, 1, arguments, 0, nullptr);
  flipFilter(), ++out;
  const cudaLaunchConfig_t launch = {dim3(1), dim3(1)};
  cudaLaunchKernelEx(&launch, readShared, out);
  showResults(3);
}

void useOtherFiles() {
  show(cudaBindTextureToArray(neverRead, low));
  cudaBindTextureToArray(own, low), cudaBindTextureToArray(inner::tex, high), show(bindFromC(&elsewhere, high));
  readAll<<<1, 1>>>(results, true);
  readAll<<<1, 1>>>(results + 1, false);
  elsewhere.filterMode = cudaFilterModeLinear;
  launchInOtherFile(results + 2);
  showResults(3);
}

void captureAnotherKernel() {
  const cudaStream_t stream = newStream();
  cudaGraph_t graph;
  cudaGraphExec_t ready;
  cudaBindTextureToArray(shared, low);
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  readNothing<<<1, 1, 0, stream>>>(results);
  show(cudaStreamEndCapture(stream, &graph));
  cudaGraphInstantiate(&ready, graph, nullptr, nullptr, 0);
  cudaGraphLaunch(ready, stream);
  readShared<<<1, 1>>>(results + 1);
  show(cudaUnbindTexture(shared));
  readNothing<<<1, 1>>>(results + 2);
  showResults(3);
}

#define SCENARIO(name)                                                                                                 \
  { #name, name }
const Scenario scenarios[] = {SCENARIO(rebindUnderARunningKernel),
                              SCENARIO(rebindWhileAKernelWaitsForTheHost),
                              SCENARIO(rebindManyTimes),
                              SCENARIO(rebindFromThreads),
                              SCENARIO(launchFromANewThread),
                              SCENARIO(bindInTwoContexts),
                              SCENARIO(resetTheGpu),
                              SCENARIO(launchInOtherWays),
                              SCENARIO(useOtherFiles),
                              SCENARIO(captureAnotherKernel)};

int main() { runEach(scenarios, prepare); }
