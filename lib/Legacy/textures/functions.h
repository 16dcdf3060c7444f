// File: textures/functions.h
// The runtime's C functions for references, and those that our other headers call.
#pragma once
#pragma GCC system_header
#include <limits.h>
#include <pthread.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern "C++" {
// Each library has its own copy, which calls that library's runtime.
#pragma GCC visibility push(hidden)
#include <nvcc-plus/textures/binds.h>

// A CUDA file emits these, for the C files and the launches of its program.
#ifdef __CUDACC__
#define NVCC_PLUS_DEFINED extern "C" __attribute__((used)) inline
#else
#define NVCC_PLUS_DEFINED extern "C" inline
#endif

NVCC_PLUS_DEFINED cudaError_t cudaBindTexture(size_t *offset, const textureReference *reference, const void *start,
                                              const cudaChannelFormatDesc *format, size_t size = UINT_MAX) {
  return NVCC_PLUS_LOCKED(bindLinear(offset, reference, start, format, size));
}
NVCC_PLUS_DEFINED cudaError_t cudaBindTexture2D(size_t *offset, const textureReference *reference, const void *start,
                                                const cudaChannelFormatDesc *format, size_t width, size_t height,
                                                size_t pitch) {
  return NVCC_PLUS_LOCKED(bindRows(offset, reference, start, format, width, height, pitch));
}
NVCC_PLUS_DEFINED cudaError_t cudaBindTextureToArray(const textureReference *reference, cudaArray_const_t array,
                                                     const cudaChannelFormatDesc *format) {
  return NVCC_PLUS_LOCKED(bindArray(reference, array, format));
}
NVCC_PLUS_DEFINED cudaError_t cudaBindTextureToMipmappedArray(const textureReference *reference,
                                                              cudaMipmappedArray_const_t levels,
                                                              const cudaChannelFormatDesc *format) {
  return NVCC_PLUS_LOCKED(bindLevels(reference, levels, format));
}
NVCC_PLUS_DEFINED cudaError_t cudaBindSurfaceToArray(const surfaceReference *reference, cudaArray_const_t array,
                                                     const cudaChannelFormatDesc *format) {
  return NVCC_PLUS_LOCKED(bindSurface(reference, array, format));
}
NVCC_PLUS_DEFINED cudaError_t cudaUnbindTexture(const textureReference *reference) {
  return NVCC_PLUS_LOCKED(unbind(reference));
}
NVCC_PLUS_DEFINED cudaError_t cudaGetTextureAlignmentOffset(size_t *offset, const textureReference *reference) {
  return NVCC_PLUS_LOCKED(getOffset(offset, reference));
}

NVCC_PLUS_DEFINED cudaError_t cudaGetTextureReference(const textureReference **reference, const void *symbol) {
  if (!NVCC_PLUS_LOCKED(findReference(symbol, false)))
    return cudaErrorInvalidTexture;
  *reference = static_cast<const textureReference *>(symbol);
  return cudaSuccess;
}

NVCC_PLUS_DEFINED cudaError_t cudaGetSurfaceReference(const surfaceReference **reference, const void *symbol) {
  if (!NVCC_PLUS_LOCKED(findReference(symbol, true)))
    return cudaErrorInvalidSurface;
  *reference = static_cast<const surfaceReference *>(symbol);
  return cudaSuccess;
}

#ifdef __CUDACC__
NVCC_PLUS_DEFINED cudaError_t nvccPlusBeforeLaunch(cudaStream_t stream, void **module, int isForGraph) {
  return NVCC_PLUS_LOCKED(prepareLaunch(stream, module, isForGraph));
}
NVCC_PLUS_DEFINED void nvccPlusBeforeFree(const void *array) { NVCC_PLUS_LOCKED(forgetArray(array)); }
inline char *nvccPlusEnrol(void **module, const void *variable, const char *name, int type, bool isSurface,
                           bool readsNormalized) {
  return NVCC_PLUS_LOCKED(enrol(module, variable, name, type, isSurface, readsNormalized));
}
#endif

#pragma GCC visibility pop
}
