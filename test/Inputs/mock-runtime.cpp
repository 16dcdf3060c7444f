// Stands for CUDA's runtime and two GPUs. It prints what is done with objects, and the constants that a launch sees.
// With OLD_DRIVER set, the driver cannot queue a wait for a whole GPU.
#include <cuda_runtime_api.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {
struct Constant {
  const void *symbol;
  const char *name;
  unsigned long long values[2];
} constants[16];
int constantCount, device;
unsigned long long objectCount;
cudaStream_t pendingStream;
const cudaStream_t capturedStream = reinterpret_cast<cudaStream_t>(0xca);
cudaChannelFormatDesc floats = {32, 0, 0, 0, cudaChannelFormatKindFloat};

cudaError_t say(const char *text) { return puts(text), cudaSuccess; }

cudaError_t launch() {
  printf("launch on %d:", device);
  for (int index = 0; index < constantCount; ++index)
    printf(" %s=%llu", constants[index].name, constants[index].values[device]);
  return say("");
}

int getContext(void **) { return 0; }
int getContextId(void *, unsigned long long *id) { return *id = 100 + device, 0; }
int getAllocation(size_t *start, size_t *size, size_t inside) { return *start = 4096, *size = 4096, inside < 4096; }
int recordAllWork(void *, void *) { return say("after all work"); }
int delayAllWork(void *, void *) { return say("before all work"); }
int findFunction(const char *name, void **found, int since, unsigned long long, void *) {
  const struct {
    const char *name;
    void *function;
  } functions[] = {{"cuCtxGetCurrent", (void *)getContext},
                   {"cuCtxGetId", (void *)getContextId},
                   {"cuMemGetAddressRange", (void *)getAllocation},
                   {"cuCtxRecordEvent", (void *)recordAllWork},
                   {"cuCtxWaitEvent", (void *)delayAllWork}};
  for (const auto &each : functions)
    if (!strcmp(each.name, name) && (since == 12000 || !getenv("OLD_DRIVER")))
      *found = each.function;
  return 0;
}
} // namespace

// Under other names in C++, since the toolkits' declarations differ in their last parameters.
#define MOCK(name, ...)                                                                                                \
  extern "C" cudaError_t mock_##name(__VA_ARGS__) __asm__(#name);                                                      \
  cudaError_t mock_##name(__VA_ARGS__)
#define SILENT(name)                                                                                                   \
  MOCK(name) { return cudaSuccess; }

SILENT(__cudaRegisterFatBinary)
SILENT(__cudaRegisterFatBinaryEnd)
SILENT(__cudaUnregisterFatBinary)
SILENT(__cudaRegisterFunction)
SILENT(__cudaInitModule)
SILENT(__cudaGetKernel)
SILENT(cudaGetDeviceCount)
SILENT(cudaEventCreateWithFlags)
SILENT(cudaEventRecord)
SILENT(cudaEventSynchronize)
SILENT(cudaStreamCreateWithFlags)
SILENT(cudaStreamWaitEvent)
SILENT(cudaCreateSurfaceObject)
SILENT(cudaDestroySurfaceObject)
SILENT(cudaGetMipmappedArrayLevel)
SILENT(cudaFreeArray)
MOCK(__cudaRegisterVar, void **, const void *symbol, char *, const char *name) {
  return constants[constantCount++] = {symbol, strdup(name)}, cudaSuccess;
}
MOCK(__cudaPushCallConfiguration, dim3, dim3, size_t, cudaStream_t stream) {
  return pendingStream = stream, cudaSuccess;
}
MOCK(__cudaPopCallConfiguration, dim3 *, dim3 *, size_t *, cudaStream_t *stream) {
  return *stream = pendingStream, cudaSuccess;
}
MOCK(__cudaLaunchKernel) { return launch(); }
MOCK(cudaLaunchKernel) { return launch(); }
MOCK(cudaSetDevice, int chosen) { return device = chosen, cudaSuccess; }
MOCK(cudaGetDevice, int *current) { return *current = device, cudaSuccess; }
MOCK(cudaDeviceGetAttribute, int *alignment) { return *alignment = 512, cudaSuccess; }
MOCK(cudaDeviceGetTexture1DLinearMaxWidth, size_t *width) { return *width = 1 << 27, cudaSuccess; }
MOCK(cudaGetChannelDesc, cudaChannelFormatDesc *format) { return *format = floats, cudaSuccess; }
MOCK(cudaDeviceSynchronize) { return say("the host waits for the GPU"); }
MOCK(cudaStreamSynchronize) { return say("the host waits for the write"); }
MOCK(cudaGetDriverEntryPoint, const char *, void **found) { return *found = (void *)findFunction, cudaSuccess; }
MOCK(cudaGetDriverEntryPointByVersion, const char *, void **found) {
  return *found = (void *)findFunction, cudaSuccess;
}
MOCK(cudaDestroyTextureObject, unsigned long long object) { return printf("destroy %llu\n", object), cudaSuccess; }
MOCK(cudaMemcpyAsync, void *to, const void *from, size_t size) { return memcpy(to, from, size), say("write"); }
MOCK(cudaStreamIsCapturing, cudaStream_t stream, cudaStreamCaptureStatus *status) {
  *status = stream == capturedStream ? cudaStreamCaptureStatusActive : cudaStreamCaptureStatusNone;
  return cudaSuccess;
}
MOCK(cudaGetSymbolAddress, void **address, const void *symbol) {
  for (Constant &constant : constants)
    if (constant.symbol == symbol)
      return *address = &constant.values[device], cudaSuccess;
  return cudaErrorInvalidSymbol;
}
MOCK(cudaCreateTextureObject, unsigned long long *object, const cudaResourceDesc *resource,
     const cudaTextureDesc *sampler) {
  printf("object %llu, filter %d", *object = ++objectCount, sampler->filterMode);
  if (resource->resType == cudaResourceTypeLinear)
    printf(", %zu bytes at %p", resource->res.linear.sizeInBytes, resource->res.linear.devPtr);
  return say("");
}
cudaChannelFormatDesc cudaCreateChannelDesc(int x, int y, int z, int w, cudaChannelFormatKind kind) {
  return {x, y, z, w, kind};
}
