// File: textures/references.h
// Texture and surface references as a program sees them. C89 reads it too.
// Supplies: texture textureReference surface surfaceReference cudaBindTexture cudaBindTexture2D cudaBindTextureToArray
// Supplies: cudaBindTextureToMipmappedArray cudaUnbindTexture cudaGetTextureAlignmentOffset cudaGetTextureReference
// Supplies: cudaBindSurfaceToArray cudaGetSurfaceReference
#pragma GCC system_header
#if defined(__TEXTURE_TYPES_H__) && !defined(NVCC_PLUS_TEXTURE_TYPES)
#define NVCC_PLUS_TEXTURE_TYPES

struct textureReference {
  int normalized;
  enum cudaTextureFilterMode filterMode;
  enum cudaTextureAddressMode addressMode[3];
  struct cudaChannelFormatDesc channelDesc;
  int sRGB;
  unsigned int maxAnisotropy;
  enum cudaTextureFilterMode mipmapFilterMode;
  float mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp;
  int disableTrilinearOptimization;
  int __cudaReserved[14];
};

struct surfaceReference {
  struct cudaChannelFormatDesc channelDesc;
};
#endif

#if defined(__CUDA_RUNTIME_API_H__) && !defined(NVCC_PLUS_TEXTURE_FUNCTIONS)
#define NVCC_PLUS_TEXTURE_FUNCTIONS
#ifdef __cplusplus
#include <nvcc-plus/textures/functions.h>
#else
// The CUDA file that has the reference defines these.
cudaError_t cudaBindTexture(size_t *, const struct textureReference *, const void *,
                            const struct cudaChannelFormatDesc *, size_t);
cudaError_t cudaBindTexture2D(size_t *, const struct textureReference *, const void *,
                              const struct cudaChannelFormatDesc *, size_t, size_t, size_t);
cudaError_t cudaBindTextureToArray(const struct textureReference *, cudaArray_const_t,
                                   const struct cudaChannelFormatDesc *);
cudaError_t cudaBindTextureToMipmappedArray(const struct textureReference *, cudaMipmappedArray_const_t,
                                            const struct cudaChannelFormatDesc *);
cudaError_t cudaUnbindTexture(const struct textureReference *);
cudaError_t cudaGetTextureAlignmentOffset(size_t *, const struct textureReference *);
cudaError_t cudaGetTextureReference(const struct textureReference **, const void *);
cudaError_t cudaBindSurfaceToArray(const struct surfaceReference *, cudaArray_const_t,
                                   const struct cudaChannelFormatDesc *);
cudaError_t cudaGetSurfaceReference(const struct surfaceReference **, const void *);
#endif
#endif

#if defined(__CUDACC__) && defined(__CUDA_RUNTIME_H__) && !defined(NVCC_PLUS_TEXTURE_TEMPLATES)
#define NVCC_PLUS_TEXTURE_TEMPLATES
extern "C++" {

// The front end still knows these attributes. It lets device code name such a variable, and has the stubs register it.
template <class T, int Type = cudaTextureType1D, cudaTextureReadMode Mode = cudaReadModeElementType>
struct __attribute__((device_builtin_texture_type)) texture : textureReference {
  __host__ texture(int isNormalized = 0, cudaTextureFilterMode filter = cudaFilterModePoint,
                   cudaTextureAddressMode address = cudaAddressModeClamp,
                   cudaChannelFormatDesc format = cudaCreateChannelDesc<T>()) {
    normalized = isNormalized;
    filterMode = filter;
    addressMode[0] = addressMode[1] = addressMode[2] = address;
    channelDesc = format;
    sRGB = 0;
  }
};

template <class T, int Type = cudaSurfaceType1D> struct __attribute__((device_builtin_surface_type)) surface
    : surfaceReference {
  __host__ surface(cudaChannelFormatDesc format = cudaCreateChannelDesc<T>()) { channelDesc = format; }
};

#define NVCC_PLUS_FOR_TEXTURE template <class T, int Type, cudaTextureReadMode Mode> static inline __host__ cudaError_t
#define NVCC_PLUS_TEXTURE const texture<T, Type, Mode> &reference

NVCC_PLUS_FOR_TEXTURE cudaBindTexture(size_t *offset, NVCC_PLUS_TEXTURE, const void *start,
                                      const cudaChannelFormatDesc &format, size_t size = UINT_MAX) {
  return ::cudaBindTexture(offset, &reference, start, &format, size);
}
NVCC_PLUS_FOR_TEXTURE cudaBindTexture(size_t *offset, NVCC_PLUS_TEXTURE, const void *start, size_t size = UINT_MAX) {
  return ::cudaBindTexture(offset, &reference, start, &reference.channelDesc, size);
}
NVCC_PLUS_FOR_TEXTURE cudaBindTexture2D(size_t *offset, NVCC_PLUS_TEXTURE, const void *start,
                                        const cudaChannelFormatDesc &format, size_t width, size_t height,
                                        size_t pitch) {
  return ::cudaBindTexture2D(offset, &reference, start, &format, width, height, pitch);
}
NVCC_PLUS_FOR_TEXTURE cudaBindTexture2D(size_t *offset, NVCC_PLUS_TEXTURE, const void *start, size_t width,
                                        size_t height, size_t pitch) {
  return ::cudaBindTexture2D(offset, &reference, start, &reference.channelDesc, width, height, pitch);
}
NVCC_PLUS_FOR_TEXTURE cudaBindTextureToArray(NVCC_PLUS_TEXTURE, cudaArray_const_t array,
                                             const cudaChannelFormatDesc &format) {
  return ::cudaBindTextureToArray(&reference, array, &format);
}
NVCC_PLUS_FOR_TEXTURE cudaBindTextureToArray(NVCC_PLUS_TEXTURE, cudaArray_const_t array) {
  cudaChannelFormatDesc format;
  const cudaError_t status = cudaGetChannelDesc(&format, array);
  return status ? status : ::cudaBindTextureToArray(&reference, array, &format);
}
NVCC_PLUS_FOR_TEXTURE cudaBindTextureToMipmappedArray(NVCC_PLUS_TEXTURE, cudaMipmappedArray_const_t levels,
                                                      const cudaChannelFormatDesc &format) {
  return ::cudaBindTextureToMipmappedArray(&reference, levels, &format);
}
NVCC_PLUS_FOR_TEXTURE cudaBindTextureToMipmappedArray(NVCC_PLUS_TEXTURE, cudaMipmappedArray_const_t levels) {
  cudaChannelFormatDesc format;
  const cudaError_t status = nvcc_plus_textures::getFormat(format, levels);
  return status ? status : ::cudaBindTextureToMipmappedArray(&reference, levels, &format);
}
NVCC_PLUS_FOR_TEXTURE cudaUnbindTexture(NVCC_PLUS_TEXTURE) { return ::cudaUnbindTexture(&reference); }
NVCC_PLUS_FOR_TEXTURE cudaGetTextureAlignmentOffset(size_t *offset, NVCC_PLUS_TEXTURE) {
  return ::cudaGetTextureAlignmentOffset(offset, &reference);
}

template <class T, int Type>
static inline __host__ cudaError_t cudaBindSurfaceToArray(const surface<T, Type> &reference, cudaArray_const_t array,
                                                          const cudaChannelFormatDesc &format) {
  return ::cudaBindSurfaceToArray(&reference, array, &format);
}
template <class T, int Type>
static inline __host__ cudaError_t cudaBindSurfaceToArray(const surface<T, Type> &reference, cudaArray_const_t array) {
  cudaChannelFormatDesc format;
  const cudaError_t status = cudaGetChannelDesc(&format, array);
  return status ? status : ::cudaBindSurfaceToArray(&reference, array, &format);
}

#include <nvcc-plus/textures/fetches.cuh>
}
#endif
