// File: pointers.h
// `cudaPointerGetAttributes` as it was before CUDA 11, when it refused a pointer that CUDA does not know.
// Supplies: cudaPointerAttributes::memoryType cudaPointerAttributes::isManaged
#pragma once
#pragma GCC system_header
#include <cuda_runtime_api.h>

struct nvccPlusOldPointerAttributes {
  enum cudaMemoryType memoryType, type;
  int device, isManaged;
  void *devicePointer, *hostPointer;
};

static __inline__ cudaError_t nvccPlusGetOldAttributes(struct nvccPlusOldPointerAttributes *old, const void *pointer) {
  struct cudaPointerAttributes now;
  const cudaError_t status = cudaPointerGetAttributes(&now, pointer);
  if (status != cudaSuccess)
    return status;
  old->type = now.type;
  old->isManaged = now.type == cudaMemoryTypeManaged;
  old->memoryType = now.type == cudaMemoryTypeDevice || old->isManaged ? cudaMemoryTypeDevice : cudaMemoryTypeHost;
  old->device = now.device;
  old->devicePointer = now.devicePointer;
  old->hostPointer = now.hostPointer;
  return now.type == cudaMemoryTypeUnregistered ? cudaErrorInvalidValue : cudaSuccess;
}

#define cudaPointerAttributes nvccPlusOldPointerAttributes
#define cudaPointerGetAttributes nvccPlusGetOldAttributes
