#include "shape.h"

#include <ATen/ATen.h>
#include <THC/THC.h>
#include <THC/THCAtomics.cuh>
#include <THC/THCDeviceUtils.cuh>

extern THCState *state;

template <class T> __global__ void addTo(T *sum, const T *terms, long count) {
  const long index = blockIdx.x * THREADS + threadIdx.x;
  if (index < count)
    atomicAdd(sum + index, terms[index]);
}

at::Tensor doubled(at::Tensor x) {
  at::Tensor sum = x.clone();
  void *copy = THCudaMalloc(state, x.nbytes());
  const cudaStream_t stream = THCState_getCurrentStream(state);
  THCudaCheck(cudaMemcpyAsync(copy, x.data_ptr(), x.nbytes(), cudaMemcpyDeviceToDevice, stream));
  AT_DISPATCH_FLOATING_TYPES_AND_HALF(x.type(), "doubled", [&] {
    const long blocks = THCCeilDiv<long>(x.numel(), THREADS);
    addTo<<<blocks, THREADS, 0, stream>>>(sum.data<scalar_t>(), static_cast<scalar_t *>(copy), x.numel());
  });
  THCudaFree(state, copy);
  return sum;
}

at::Tensor productOnGpu(at::Tensor a, at::Tensor b) {
  THCState *own = at::globalContext().lazyInitCUDA();
  AT_CHECK(THCState_getCurrentBlasHandle(own) == at::cuda::getCurrentCUDABlasHandle(), "cuBLAS has another handle");
  AT_CHECK(THCState_getCurrentSparseHandle(own) == at::cuda::getCurrentCUDASparseHandle(), "cuSPARSE has another one");
  const long m = a.size(0), n = b.size(0), k = a.size(1);
  at::Tensor c = at::empty({m, n}, a.options());
  THCudaBlas_Sgemm(own, 't', 'n', n, m, k, 1, b.data<float>(), k, a.data<float>(), k, 0, c.data<float>(), n);
  return c;
}
