// File: textures/binds.h
// Turns a bind into a resource. What is accepted, and the errors, are those of CUDA 11.8 on a GPU.
#pragma once
#pragma GCC system_header
#include <nvcc-plus/textures/objects.h>

namespace nvcc_plus_textures {

/// On success, the caller has to unlock the binding's context.
inline cudaError_t lockBinding(Binding *&binding, const void *variable, bool isSurface) {
  unsigned long long id = 0;
  bool isCapturing = false;
  NVCC_PLUS_CHECK(findContext(0, id, isCapturing));
  const Reference *const reference = findReference(variable, isSurface);
  if (!reference)
    return fail(isSurface ? cudaErrorInvalidSurface : cudaErrorInvalidTexture);
  binding = &bindingOf(*reference, lockedContext(id));
  return cudaSuccess;
}

/// It takes effect at once, so that it holds for launches that we do not see too.
inline cudaError_t bind(Binding &binding, const cudaResourceDesc &resource, const cudaChannelFormatDesc &format,
                        size_t offset = 0) {
  // An array's handle may stand for other memory than it did the last time.
  const bool isArray = resource.resType == cudaResourceTypeArray || resource.resType == cudaResourceTypeMipmappedArray;
  if (isArray || memcmp(&resource, &binding.resource, sizeof resource) != 0)
    binding.isCurrent = false;
  binding.isBound = true;
  memcpy(&binding.resource, &resource, sizeof resource);
  binding.format = format;
  binding.offset = offset;
  if (!isOutdated(binding) || isSamplerUnusable(binding))
    return cudaSuccess;
  const cudaError_t status = update(binding);
  if (status == cudaErrorInvalidValue)
    binding.isBound = false;
  return status;
}

inline bool isSame(const cudaChannelFormatDesc &a, const cudaChannelFormatDesc &b) {
  return a.x == b.x && a.y == b.y && a.z == b.z && a.w == b.w && a.f == b.f;
}

/// A texture of floats also takes halves.
inline bool accepts(const Binding &binding, const cudaChannelFormatDesc &format) {
  const textureReference &sampler = binding.reference->sampler();
  const cudaChannelFormatDesc widened = {2 * format.x, 2 * format.y, 2 * format.z, 2 * format.w, format.f};
  const bool isHalf = format.f == cudaChannelFormatKindFloat && format.x == 16;
  return format.x > 0 && (isSame(sampler.channelDesc, format) || (isHalf && isSame(sampler.channelDesc, widened)));
}

inline size_t sizeOf(const cudaChannelFormatDesc &format) {
  return (format.x + format.y + format.z + format.w + 7) / 8;
}

inline cudaError_t getFormat(cudaChannelFormatDesc &format, cudaMipmappedArray_const_t levels) {
  cudaArray_t first = 0;
  NVCC_PLUS_CHECK(cudaGetMipmappedArrayLevel(&first, levels, 0));
  return cudaGetChannelDesc(&format, first);
}

inline size_t limitOf(cudaDeviceAttr attribute) {
  int device = 0, value = 1;
  cudaGetDevice(&device);
  cudaDeviceGetAttribute(&value, attribute, device);
  return value;
}

/// With no padding undefined, since resources are compared by their bytes.
inline void clear(cudaResourceDesc &resource, cudaResourceType type) {
  memset(&resource, 0, sizeof resource);
  resource.resType = type;
}

/// The hardware starts at an aligned address, so the kernel has to add `offset`.
struct Memory {
  char *aligned;
  size_t offset, sizeLeft;

  cudaError_t find(const void *start, size_t *reportedOffset) {
    size_t allocation = 0, size = 0;
    if (const int status = driver().getAllocation(&allocation, &size, start))
      return fail(static_cast<cudaError_t>(status));
    const size_t address = reinterpret_cast<size_t>(start);
    offset = address % limitOf(cudaDevAttrTextureAlignment);
    aligned = reinterpret_cast<char *>(address - offset);
    sizeLeft = allocation + size - address;
    if (reportedOffset)
      *reportedOffset = offset;
    return offset && !reportedOffset ? fail(cudaErrorInvalidValue) : cudaSuccess;
  }
};

inline cudaError_t bindFormatted(Binding &binding, const cudaResourceDesc &resource,
                                 const cudaChannelFormatDesc &actual, const cudaChannelFormatDesc *format) {
  if (!format || !isSame(actual, *format) || !accepts(binding, *format))
    return fail(cudaErrorInvalidValue);
  return bind(binding, resource, *format);
}

inline cudaError_t bindLinear(Binding &binding, size_t *offset, const void *start, const cudaChannelFormatDesc *format,
                              size_t size) {
  Memory memory;
  NVCC_PLUS_CHECK(memory.find(start, offset));
  if (format && (!format->x || (format->z && !format->w)))
    return fail(cudaErrorInvalidChannelDescriptor);
  if (!format || !accepts(binding, *format))
    return fail(cudaErrorInvalidValue);

  int device = 0;
  size_t mostTexels = 0;
  cudaGetDevice(&device);
  NVCC_PLUS_CHECK(cudaDeviceGetTexture1DLinearMaxWidth(&mostTexels, format, device));
  size_t texels = (memory.offset + (size < memory.sizeLeft ? size : memory.sizeLeft)) / sizeOf(*format);
  if (texels > mostTexels)
    texels = mostTexels;
  cudaResourceDesc resource;
  clear(resource, cudaResourceTypeLinear);
  resource.res.linear.devPtr = memory.aligned;
  resource.res.linear.desc = *format;
  resource.res.linear.sizeInBytes = (texels ? texels : 1) * sizeOf(*format);
  return bind(binding, resource, *format, memory.offset);
}

inline cudaError_t bindRows(Binding &binding, size_t *offset, const void *start, const cudaChannelFormatDesc *format,
                            size_t width, size_t height, size_t pitch) {
  Memory memory;
  NVCC_PLUS_CHECK(memory.find(start, offset));
  const size_t step = limitOf(cudaDevAttrTexturePitchAlignment);
  if (!format || !accepts(binding, *format) || !width || !height || (height > 1 && pitch % step))
    return fail(cudaErrorInvalidValue);

  cudaResourceDesc resource;
  clear(resource, cudaResourceTypePitch2D);
  resource.res.pitch2D.devPtr = memory.aligned;
  resource.res.pitch2D.desc = *format;
  resource.res.pitch2D.width = width;
  resource.res.pitch2D.height = height;
  resource.res.pitch2D.pitchInBytes = (pitch + step - 1) / step * step;
  if (resource.res.pitch2D.pitchInBytes < width * sizeOf(*format)) {
    binding.isBound = false;
    return fail(cudaErrorInvalidValue);
  }
  return bind(binding, resource, *format, memory.offset);
}

inline cudaError_t describeArray(cudaResourceDesc &resource, cudaChannelFormatDesc &format, cudaArray_const_t array) {
  clear(resource, cudaResourceTypeArray);
  resource.res.array.array = const_cast<cudaArray_t>(array);
  return cudaGetChannelDesc(&format, array);
}

inline cudaError_t bindArray(Binding &binding, cudaArray_const_t array, const cudaChannelFormatDesc *format) {
  cudaChannelFormatDesc actual;
  cudaResourceDesc resource;
  NVCC_PLUS_CHECK(describeArray(resource, actual, array));
  return bindFormatted(binding, resource, actual, format);
}

inline cudaError_t bindLevels(Binding &binding, cudaMipmappedArray_const_t levels,
                              const cudaChannelFormatDesc *format) {
  cudaChannelFormatDesc actual;
  NVCC_PLUS_CHECK(getFormat(actual, levels));
  cudaResourceDesc resource;
  clear(resource, cudaResourceTypeMipmappedArray);
  resource.res.mipmap.mipmap = const_cast<cudaMipmappedArray_t>(levels);
  return bindFormatted(binding, resource, actual, format);
}

inline cudaError_t bindSurface(Binding &binding, cudaArray_const_t array) {
  cudaChannelFormatDesc actual;
  cudaResourceDesc resource;
  NVCC_PLUS_CHECK(describeArray(resource, actual, array));
  return bind(binding, resource, actual);
}

/// The object stays until the next launch, since the same memory is often bound again before it.
inline cudaError_t unbind(Binding &binding) {
  binding.isBound = false;
  return cudaSuccess;
}

inline cudaError_t getOffset(Binding &binding, size_t *offset) {
  if (!binding.isBound || !offset)
    return fail(binding.isBound ? cudaErrorInvalidValue : cudaErrorInvalidTextureBinding);
  *offset = binding.offset;
  return cudaSuccess;
}

} // namespace nvcc_plus_textures
