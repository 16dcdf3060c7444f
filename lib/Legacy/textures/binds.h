// File: textures/binds.h
// Turns a bind into a resource. What is accepted, and the errors, are those of CUDA 11.8 on a GPU.
#pragma once
#pragma GCC system_header
#include <nvcc-plus/textures/objects.h>

namespace nvcc_plus_textures {

/// A reference's binding on the current GPU, for the time of one call.
class Access {
public:
  Access(const void *variable, bool isSurface) : reference_(findReference(variable, isSurface)), binding_() {
    unsigned long long context = 0;
    bool isCapturing = false;
    status = findContext(0, context, isCapturing);
    if (!status && !reference_)
      status = fail(isSurface ? cudaErrorInvalidSurface : cudaErrorInvalidTexture);
    if (status)
      return;
    binding_ = findBinding(*reference_, context);
    if (!binding_) {
      binding_ = &addTo(reference_->bindings);
      binding_->context = &contextWith(context);
    }
  }

  Binding &binding() const { return *binding_; }

  /// It takes effect at once, so that it holds for launches that we do not see too.
  cudaError_t bind(const cudaResourceDesc &resource, const cudaChannelFormatDesc &format, size_t offset = 0) const {
    // An array's handle may stand for other memory than it did the last time.
    const bool isArray =
        resource.resType == cudaResourceTypeArray || resource.resType == cudaResourceTypeMipmappedArray;
    if (isArray || memcmp(&resource, &binding_->resource, sizeof resource) != 0)
      binding_->isCurrent = false;
    binding_->isBound = true;
    memcpy(&binding_->resource, &resource, sizeof resource);
    binding_->format = format;
    binding_->offset = offset;
    if (!isOutdated(*reference_, *binding_) || isSamplerUnusable(*reference_, *binding_))
      return cudaSuccess;
    const cudaError_t result = update(*reference_, *binding_);
    if (result == cudaErrorInvalidValue)
      binding_->isBound = false;
    return result;
  }

  cudaError_t status;

private:
  Reference *const reference_;
  Binding *binding_;
};

inline bool isSame(const cudaChannelFormatDesc &a, const cudaChannelFormatDesc &b) {
  return a.x == b.x && a.y == b.y && a.z == b.z && a.w == b.w && a.f == b.f;
}

/// A texture of floats also takes halves.
inline bool accepts(const textureReference &sampler, const cudaChannelFormatDesc &format) {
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

inline cudaError_t bindFormatted(const textureReference *reference, const cudaResourceDesc &resource,
                                 const cudaChannelFormatDesc &actual, const cudaChannelFormatDesc *format) {
  const Access access(reference, false);
  NVCC_PLUS_CHECK(access.status);
  if (!format || !isSame(actual, *format) || !accepts(*reference, *format))
    return fail(cudaErrorInvalidValue);
  return access.bind(resource, *format);
}

inline cudaError_t bindLinear(size_t *offset, const textureReference *reference, const void *start,
                              const cudaChannelFormatDesc *format, size_t size) {
  const Access access(reference, false);
  NVCC_PLUS_CHECK(access.status);
  Memory memory;
  NVCC_PLUS_CHECK(memory.find(start, offset));
  if (format && (!format->x || (format->z && !format->w)))
    return fail(cudaErrorInvalidChannelDescriptor);
  if (!format || !accepts(*reference, *format))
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
  return access.bind(resource, *format, memory.offset);
}

inline cudaError_t bindRows(size_t *offset, const textureReference *reference, const void *start,
                            const cudaChannelFormatDesc *format, size_t width, size_t height, size_t pitch) {
  const Access access(reference, false);
  NVCC_PLUS_CHECK(access.status);
  Memory memory;
  NVCC_PLUS_CHECK(memory.find(start, offset));
  const size_t step = limitOf(cudaDevAttrTexturePitchAlignment);
  if (!format || !accepts(*reference, *format) || !width || !height || (height > 1 && pitch % step))
    return fail(cudaErrorInvalidValue);

  cudaResourceDesc resource;
  clear(resource, cudaResourceTypePitch2D);
  resource.res.pitch2D.devPtr = memory.aligned;
  resource.res.pitch2D.desc = *format;
  resource.res.pitch2D.width = width;
  resource.res.pitch2D.height = height;
  resource.res.pitch2D.pitchInBytes = (pitch + step - 1) / step * step;
  if (resource.res.pitch2D.pitchInBytes < width * sizeOf(*format)) {
    access.binding().isBound = false;
    return fail(cudaErrorInvalidValue);
  }
  return access.bind(resource, *format, memory.offset);
}

inline cudaError_t bindArray(const textureReference *reference, cudaArray_const_t array,
                             const cudaChannelFormatDesc *format) {
  cudaChannelFormatDesc actual;
  NVCC_PLUS_CHECK(cudaGetChannelDesc(&actual, array));
  cudaResourceDesc resource;
  clear(resource, cudaResourceTypeArray);
  resource.res.array.array = const_cast<cudaArray_t>(array);
  return bindFormatted(reference, resource, actual, format);
}

inline cudaError_t bindLevels(const textureReference *reference, cudaMipmappedArray_const_t levels,
                              const cudaChannelFormatDesc *format) {
  cudaChannelFormatDesc actual;
  NVCC_PLUS_CHECK(getFormat(actual, levels));
  cudaResourceDesc resource;
  clear(resource, cudaResourceTypeMipmappedArray);
  resource.res.mipmap.mipmap = const_cast<cudaMipmappedArray_t>(levels);
  return bindFormatted(reference, resource, actual, format);
}

inline cudaError_t bindSurface(const surfaceReference *reference, cudaArray_const_t array,
                               const cudaChannelFormatDesc *) {
  cudaChannelFormatDesc actual;
  NVCC_PLUS_CHECK(cudaGetChannelDesc(&actual, array));
  const Access access(reference, true);
  NVCC_PLUS_CHECK(access.status);
  cudaResourceDesc resource;
  clear(resource, cudaResourceTypeArray);
  resource.res.array.array = const_cast<cudaArray_t>(array);
  return access.bind(resource, actual);
}

/// The object stays until the next launch, since the same memory is often bound again before it.
inline cudaError_t unbind(const textureReference *reference) {
  const Access access(reference, false);
  NVCC_PLUS_CHECK(access.status);
  access.binding().isBound = false;
  return cudaSuccess;
}

inline cudaError_t getOffset(size_t *offset, const textureReference *reference) {
  const Access access(reference, false);
  NVCC_PLUS_CHECK(access.status);
  if (!access.binding().isBound || !offset)
    return fail(access.binding().isBound ? cudaErrorInvalidValue : cudaErrorInvalidTextureBinding);
  *offset = access.binding().offset;
  return cudaSuccess;
}

} // namespace nvcc_plus_textures
