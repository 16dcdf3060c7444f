#include <cuda_runtime_api.h>

cudaError_t bindFromC(const struct textureReference *reference, cudaArray_t array) {
  return cudaBindTextureToArray(reference, array, &reference->channelDesc);
}
