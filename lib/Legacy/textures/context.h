// File: textures/context.h
// A reference is eight bytes of constant memory that hold an object. This replaces that object in order with the GPU's
// work: after all that was queued in any stream, and before all that follows.
#pragma once
#pragma GCC system_header
#include <nvcc-plus/textures/threads.h>

namespace nvcc_plus_textures {

#define NVCC_PLUS_CHECK(call)                                                                                          \
  if (const cudaError_t failure = static_cast<cudaError_t>(call))                                                      \
  return failure

/// A program need not link the driver's library, so the runtime finds its functions. Null if the driver is too old.
template <class Function> void findInDriver(Function *&function, const char *name, int since) {
  typedef int Finder(const char *, void **, int, unsigned long long, void *);
  void *finder = 0, *found = 0;
#if CUDART_VERSION >= 12050
  cudaGetDriverEntryPointByVersion("cuGetProcAddress", &finder, 12000, cudaEnableDefault);
#else
  cudaGetDriverEntryPoint("cuGetProcAddress", &finder, cudaEnableDefault);
#endif
  if (finder)
    reinterpret_cast<Finder *>(finder)(name, &found, since, 0, 0);
  function = reinterpret_cast<Function *>(found);
}

/// The driver's numbers for errors are the runtime's.
struct Driver {
  int (*getContext)(void **);
  int (*getContextId)(void *, unsigned long long *);
  int (*getAllocation)(size_t *start, size_t *size, const void *inside);
  int (*recordAllWork)(void *, cudaEvent_t), (*delayAllWork)(void *, cudaEvent_t);
};

inline Driver &driverFunctions() {
  static Driver functions;
  return functions;
}

inline void findDriverFunctions() {
  Driver &functions = driverFunctions();
  findInDriver(functions.getContext, "cuCtxGetCurrent", 12000);
  findInDriver(functions.getContextId, "cuCtxGetId", 12000);
  findInDriver(functions.getAllocation, "cuMemGetAddressRange", 12000);
  findInDriver(functions.recordAllWork, "cuCtxRecordEvent", 12050);
  findInDriver(functions.delayAllWork, "cuCtxWaitEvent", 12050);
}

inline const Driver &driver() {
  static pthread_once_t once;
  callOnce(&once, findDriverFunctions);
  return driverFunctions();
}

/// With a handle of 0, it stands for nothing, and the hardware reads zeros.
struct Object {
  unsigned long long handle;
  bool isSurface;

  void destroy() {
    if (handle)
      (isSurface ? cudaDestroySurfaceObject : cudaDestroyTextureObject)(handle);
    handle = 0;
  }
};

/// An object that queued kernels may still read.
struct Retired {
  Object object;
  cudaEvent_t isUnused;
};

struct Binding;

/// One GPU, until it is reset.
struct Context {
  /// With more replacements than these under way, the host waits for the oldest.
  enum { mostRetired = 64 };

  unsigned long long id;
  Context *next;
  /// It guards all that follows. A thread that waits for this GPU so holds up no other.
  pthread_mutex_t mutex;
  Binding *bindings;
  cudaStream_t writer;
  cudaEvent_t isWritten;
  Retired retired[mostRetired];
  unsigned replacements;

  /// Every write until `finishReplacing` goes into `writer`. `old` is destroyed once no kernel can read it.
  cudaError_t startReplacing(Object old) {
    if (!writer)
      NVCC_PLUS_CHECK(cudaStreamCreateWithFlags(&writer, cudaStreamNonBlocking));
    Retired &oldest = retired[replacements++ % mostRetired];
    NVCC_PLUS_CHECK(oldest.isUnused ? cudaEventSynchronize(oldest.isUnused) : create(oldest.isUnused));
    oldest.object.destroy();
    if (canQueue()) {
      NVCC_PLUS_CHECK(driver().recordAllWork(current(), oldest.isUnused));
      NVCC_PLUS_CHECK(cudaStreamWaitEvent(writer, oldest.isUnused, 0));
    } else {
      NVCC_PLUS_CHECK(cudaDeviceSynchronize());
    }
    oldest.object = old;
    return cudaSuccess;
  }

  cudaError_t finishReplacing() {
    if (!canQueue())
      return cudaStreamSynchronize(writer);
    if (!isWritten)
      NVCC_PLUS_CHECK(create(isWritten));
    NVCC_PLUS_CHECK(cudaEventRecord(isWritten, writer));
    return static_cast<cudaError_t>(driver().delayAllWork(current(), isWritten));
  }

private:
  static bool canQueue() { return driver().recordAllWork && driver().delayAllWork; }
  static cudaError_t create(cudaEvent_t &event) { return cudaEventCreateWithFlags(&event, cudaEventDisableTiming); }
  static void *current() {
    void *context = 0;
    driver().getContext(&context);
    return context;
  }
};

/// Asking about a stream also gives a new thread, or a GPU that was reset, its context.
inline cudaError_t findContext(cudaStream_t stream, unsigned long long &id, bool &isCapturing) {
  cudaStreamCaptureStatus capture = cudaStreamCaptureStatusNone;
  // Stream 0 is the thread's own, or else one that cannot be captured.
  NVCC_PLUS_CHECK(cudaStreamIsCapturing(stream ? stream : cudaStreamPerThread, &capture));
  isCapturing = capture != cudaStreamCaptureStatusNone;
  return driver().getContextId ? static_cast<cudaError_t>(driver().getContextId(0, &id)) : cudaErrorInsufficientDriver;
}

} // namespace nvcc_plus_textures
