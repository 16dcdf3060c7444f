// File: textures/objects.h
// Keeps the object that kernels see in line with a reference's binding and its sampler.
#pragma once
#pragma GCC system_header
#include <nvcc-plus/textures/registry.h>

namespace nvcc_plus_textures {

/// Old programs often look only at `cudaGetLastError`, which nothing but a failing call can set.
inline cudaError_t fail(cudaError_t status) {
  cudaGetDeviceCount(0);
  return status;
}

inline cudaError_t refuse(const Reference &reference, const char *reason) {
  fprintf(stderr, "nvcc-plus: the reference `%s` cannot change %s; use a %s object there\n", reference.name, reason,
          reference.isSurface ? "surface" : "texture");
  return fail(cudaErrorNotSupported);
}

inline cudaTextureDesc describe(const Reference &reference) {
  const textureReference &sampler = reference.sampler();
  cudaTextureDesc description = cudaTextureDesc();
  // The hardware filters along the other axes too, and a reference left those as they start out.
  const int axes = reference.type <= cudaTextureType3D ? reference.type : 3;
  for (int axis = 0; axis < 3; ++axis)
    description.addressMode[axis] = axis < axes ? sampler.addressMode[axis] : cudaAddressModeClamp;
  description.filterMode = sampler.filterMode;
  description.readMode = reference.readsNormalized ? cudaReadModeNormalizedFloat : cudaReadModeElementType;
  description.sRGB = sampler.sRGB;
  description.normalizedCoords = sampler.normalized;
  description.maxAnisotropy = sampler.maxAnisotropy;
  description.mipmapFilterMode = sampler.mipmapFilterMode;
  description.mipmapLevelBias = sampler.mipmapLevelBias;
  description.minMipmapLevelClamp = sampler.minMipmapLevelClamp;
  description.maxMipmapLevelClamp = sampler.maxMipmapLevelClamp;
  description.disableTrilinearOptimization = sampler.disableTrilinearOptimization;
  return description;
}

/// Such a sampler does not fail the bind, but the launches, until it is put right.
inline bool isSamplerUnusable(const Binding &binding) {
  const Reference &reference = *binding.reference;
  if (reference.isSurface || binding.format.f == cudaChannelFormatKindFloat)
    return false;
  return reference.readsNormalized ? binding.format.x > 16 : reference.sampler().filterMode == cudaFilterModeLinear;
}

inline bool isOutdated(const Binding &binding) {
  const Reference &reference = *binding.reference;
  if (!binding.isBound)
    return binding.object.handle != 0;
  const size_t members = offsetof(textureReference, __cudaReserved);
  return !binding.isCurrent || (!reference.isSurface && memcmp(&binding.sampler, reference.variable, members) != 0);
}

inline cudaError_t create(Object &object, const Binding &binding) {
  const Reference &reference = *binding.reference;
  if (reference.isSurface)
    return cudaCreateSurfaceObject(&object.handle, &binding.resource);
  const cudaTextureDesc description = describe(reference);
  return cudaCreateTextureObject(&object.handle, &binding.resource, &description, 0);
}

inline cudaError_t install(const Object &object, Binding &binding) {
  const Reference &reference = *binding.reference;
  Context &context = *binding.context;
  NVCC_PLUS_CHECK(context.startReplacing(binding.object));
  binding.object = object;
  for (const Slot *slot = reference.slots; slot; slot = slot->next) {
    void *address = 0;
    NVCC_PLUS_CHECK(cudaGetSymbolAddress(&address, static_cast<const void *>(slot)));
    NVCC_PLUS_CHECK(
        cudaMemcpyAsync(address, &object.handle, sizeof object.handle, cudaMemcpyHostToDevice, context.writer));
  }
  return context.finishReplacing();
}

/// After a failure the binding stays outdated, so that no kernel is launched with the old object.
inline cudaError_t update(Binding &binding) {
  const Reference &reference = *binding.reference;
  if (binding.isInGraph)
    return refuse(reference, "once a graph has a kernel that may use it");
  Object object = {0, reference.isSurface};
  binding.isCurrent = false;
  cudaError_t status = binding.isBound ? create(object, binding) : cudaSuccess;
  if (!status)
    status = install(object, binding);
  if (binding.object.handle != object.handle)
    object.destroy();
  if (status == cudaErrorStreamCaptureUnsupported)
    return refuse(reference, "while a stream is captured");
  if (!reference.isSurface)
    binding.sampler = reference.sampler();
  binding.isCurrent = !status && binding.isBound;
  return status;
}

/// A program may free memory that is still bound, and go on to launch other kernels.
inline bool isFreed(const cudaResourceDesc &resource) {
  size_t start = 0, size = 0;
  if (resource.resType == cudaResourceTypeLinear)
    return driver().getAllocation(&start, &size, resource.res.linear.devPtr) != 0;
  if (resource.resType == cudaResourceTypePitch2D)
    return driver().getAllocation(&start, &size, resource.res.pitch2D.devPtr) != 0;
  return false;
}

inline bool isIn(void **module, const Reference &reference) {
  const Slot *slot = reference.slots;
  while (slot && module && slot->module != module)
    slot = slot->next;
  return slot != 0;
}

inline cudaError_t prepareBindings(const Context &context, void **module, bool entersGraph) {
  for (Binding *binding = context.bindings; binding; binding = binding->next) {
    if (!isOwn(*binding->reference))
      continue;
    // Another module's kernel may be the same instance of a template, so it gets the update too, unless that would
    // fail.
    const bool mayFail = entersGraph || binding->isInGraph || isSamplerUnusable(*binding);
    if (mayFail && !isIn(module, *binding->reference))
      continue;
    if (isOutdated(*binding)) {
      binding->isBound = binding->isBound && !isFreed(binding->resource);
      // Reading what is unbound was never defined, so that is no reason to spoil a graph.
      if (binding->isBound || !(entersGraph || binding->isInGraph))
        NVCC_PLUS_CHECK(update(*binding));
    }
    binding->isInGraph |= entersGraph && binding->isBound;
  }
  return cudaSuccess;
}

/// A null module is an unknown one.
inline cudaError_t prepareLaunch(cudaStream_t stream, void **module, bool isForGraph) {
  unsigned long long id = 0;
  bool isCapturing = false;
  if (findContext(stream, id, isCapturing))
    return cudaSuccess; // the launch itself will say what is wrong
  Context &context = lockedContext(id);
  return unlockAfter(context.mutex, prepareBindings(context, module, isForGraph || isCapturing));
}

inline void forgetArray(const void *array) {
  for (Context *context = firstContext(); context; context = context->next) {
    lock(&context->mutex);
    for (Binding *binding = context->bindings; binding; binding = binding->next) {
      const cudaResourceDesc &resource = binding->resource;
      if ((resource.resType == cudaResourceTypeArray && resource.res.array.array == array) ||
          (resource.resType == cudaResourceTypeMipmappedArray && resource.res.mipmap.mipmap == array))
        binding->isBound = false;
    }
    unlock(&context->mutex);
  }
}

} // namespace nvcc_plus_textures
