// File: textures/functions.h
// The runtime's C functions for references, and those that our other headers call.
#pragma once
#pragma GCC system_header
#include <limits.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/types.h>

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
#define NVCC_PLUS_WITH_BINDING(isSurface, call)                                                                        \
  nvcc_plus_textures::Binding *binding = 0;                                                                            \
  NVCC_PLUS_CHECK(nvcc_plus_textures::lockBinding(binding, reference, isSurface));                                     \
  return nvcc_plus_textures::unlockAfter(binding->context->mutex, nvcc_plus_textures::call)

NVCC_PLUS_DEFINED cudaError_t cudaBindTexture(size_t *offset, const textureReference *reference, const void *start,
                                              const cudaChannelFormatDesc *format, size_t size = UINT_MAX) {
  NVCC_PLUS_WITH_BINDING(false, bindLinear(*binding, offset, start, format, size));
}
NVCC_PLUS_DEFINED cudaError_t cudaBindTexture2D(size_t *offset, const textureReference *reference, const void *start,
                                                const cudaChannelFormatDesc *format, size_t width, size_t height,
                                                size_t pitch) {
  NVCC_PLUS_WITH_BINDING(false, bindRows(*binding, offset, start, format, width, height, pitch));
}
NVCC_PLUS_DEFINED cudaError_t cudaBindTextureToArray(const textureReference *reference, cudaArray_const_t array,
                                                     const cudaChannelFormatDesc *format) {
  NVCC_PLUS_WITH_BINDING(false, bindArray(*binding, array, format));
}
NVCC_PLUS_DEFINED cudaError_t cudaBindTextureToMipmappedArray(const textureReference *reference,
                                                              cudaMipmappedArray_const_t levels,
                                                              const cudaChannelFormatDesc *format) {
  NVCC_PLUS_WITH_BINDING(false, bindLevels(*binding, levels, format));
}
NVCC_PLUS_DEFINED cudaError_t cudaBindSurfaceToArray(const surfaceReference *reference, cudaArray_const_t array,
                                                     const cudaChannelFormatDesc *format) {
  NVCC_PLUS_WITH_BINDING(true, bindSurface(*binding, array));
}
NVCC_PLUS_DEFINED cudaError_t cudaUnbindTexture(const textureReference *reference) {
  NVCC_PLUS_WITH_BINDING(false, unbind(*binding));
}
NVCC_PLUS_DEFINED cudaError_t cudaGetTextureAlignmentOffset(size_t *offset, const textureReference *reference) {
  NVCC_PLUS_WITH_BINDING(false, getOffset(*binding, offset));
}

NVCC_PLUS_DEFINED cudaError_t cudaGetTextureReference(const textureReference **reference, const void *symbol) {
  if (!nvcc_plus_textures::findReference(symbol, false))
    return cudaErrorInvalidTexture;
  *reference = static_cast<const textureReference *>(symbol);
  return cudaSuccess;
}

NVCC_PLUS_DEFINED cudaError_t cudaGetSurfaceReference(const surfaceReference **reference, const void *symbol) {
  if (!nvcc_plus_textures::findReference(symbol, true))
    return cudaErrorInvalidSurface;
  *reference = static_cast<const surfaceReference *>(symbol);
  return cudaSuccess;
}

#ifdef __CUDACC__
NVCC_PLUS_DEFINED cudaError_t nvccPlusBeforeLaunch(cudaStream_t stream, void **module, int isForGraph) {
  return nvcc_plus_textures::prepareLaunch(stream, module, isForGraph);
}
NVCC_PLUS_DEFINED void nvccPlusBeforeFree(const void *array) { nvcc_plus_textures::forgetArray(array); }
#endif

#pragma GCC visibility pop
}
