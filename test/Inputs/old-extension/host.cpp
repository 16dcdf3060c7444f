// An extension in the style of PyTorch 1.4.
#include <ATen/ATen.h>
#include <TH/TH.h>
#include <torch/library.h>

at::Tensor productOnGpu(at::Tensor a, at::Tensor b);
at::Tensor doubled(at::Tensor x);

// a times the transpose of b, for matrices that lie row by row.
at::Tensor product(at::Tensor a, at::Tensor b) {
  AT_CHECK(a.dim() == 2, "a matrix is needed");
  THArgCheck(b.dim() == 2, 2, "%d dimensions", int(b.dim()));
  CHECK_EQ(a.size(1), b.size(1));
  if (a.type().is_cuda())
    return productOnGpu(a, b);
  const long m = a.size(0), n = b.size(0), k = a.size(1);
  at::Tensor c = at::empty({m, n}, a.options());
  THFloatBlas_gemm('t', 'n', n, m, k, 1, b.data<float>(), k, a.data<float>(), k, 0, c.data<float>(), n);
  return c;
}

at::Tensor timesVector(at::Tensor a, at::Tensor x) {
  at::Tensor y = at::ones({a.size(0)}, a.options());
  THFloatBlas_gemv('t', a.size(1), a.size(0), 2, a.data<float>(), a.size(1), x.data<float>(), 1, 3, y.data<float>(), 1);
  return y;
}

TORCH_LIBRARY(old_ops, ops) { ops.def("product", product).def("times_vector", timesVector).def("doubled", doubled); }
