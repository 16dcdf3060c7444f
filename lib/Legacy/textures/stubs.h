// File: textures/stubs.h
// Follows <crt/host_runtime.h> in the code that nvcc writes for a file's launches and registrations.
#pragma GCC system_header
#if defined(__cudaLaunch) && !defined(NVCC_PLUS_TEXTURE_STUBS)
#define NVCC_PLUS_TEXTURE_STUBS

extern "C" __attribute__((weak, visibility("hidden"))) cudaError_t nvccPlusBeforeLaunch(cudaStream_t, void **, int);

/// The stub launches nothing if this fails. The names are reserved ones, since the user's macros hold here.
static inline cudaError_t nvccPlusPopLaunch(dim3 *__grid, dim3 *__block, size_t *__size, cudaStream_t *__stream,
                                            void **__module) {
  const cudaError_t __status = __cudaPopCallConfiguration(__grid, __block, __size, __stream);
  return __status || !nvccPlusBeforeLaunch ? __status : nvccPlusBeforeLaunch(*__stream, __module, 0);
}
#define __cudaPopCallConfiguration(...) nvccPlusPopLaunch(__VA_ARGS__, __nv_fatbinhandle_for_managed_rt)

// To the runtime, a reference is a constant of eight bytes. The toolkit's macros give its two names.
#define NVCC_PLUS_ENROL(module, variable, sourceName, deviceName, type, isSurface, readsNormalized)                    \
  __cudaRegisterVar(module,                                                                                            \
                    nvcc_plus_textures::enrol(module, &variable, sourceName, type, isSurface, readsNormalized),        \
                    const_cast<char *>(deviceName), deviceName, 0, 8, 1, 0)
#undef __cudaRegisterGlobalTexture
#undef __cudaRegisterGlobalSurface
#define __cudaRegisterGlobalTexture(module, variable, type, readsNormalized, isExtern)                                 \
  NVCC_PLUS_ENROL(module, (variable), __name##variable, __device##variable, type, false, readsNormalized)
#define __cudaRegisterGlobalSurface(module, variable, type, isExtern)                                                  \
  NVCC_PLUS_ENROL(module, (variable), __name##variable, __device##variable, type, true, false)
#endif
