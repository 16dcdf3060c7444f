// File: th-blas.h
// TH's BLAS for the CPU, over ATen's. Matrices lie column by column.
// Supplies: THFloatBlas_gemm THDoubleBlas_gemm THFloatBlas_gemv THDoubleBlas_gemv
#pragma once
#pragma GCC system_header

#include <ATen/ATen.h>

namespace nvcc_plus {

/// The shape is that of the matrix as it is used, after the transposition that the letter may ask for.
template <class T> at::Tensor matrixAt(const T *start, char letter, int64_t rows, int64_t columns, int64_t leading) {
  const bool isTransposed = letter != 'n' && letter != 'N';
  return at::from_blob(const_cast<T *>(start), {rows, columns},
                       {isTransposed ? leading : 1, isTransposed ? 1 : leading}, c10::CppTypeToScalarType<T>::value);
}

template <class T> void gemmOnCpu(char ta, char tb, int64_t m, int64_t n, int64_t k, T alpha, const T *a, int64_t lda,
                                  const T *b, int64_t ldb, T beta, T *c, int64_t ldc) {
  matrixAt(c, 'n', m, n, ldc).addmm_(matrixAt(a, ta, m, k, lda), matrixAt(b, tb, k, n, ldb), beta, alpha);
}

template <class T> void gemvOnCpu(char ta, int64_t m, int64_t n, T alpha, const T *a, int64_t lda, const T *x,
                                  int64_t stepX, T beta, T *y, int64_t stepY) {
  if (ta != 'n' && ta != 'N')
    std::swap(m, n);
  matrixAt(y, 't', m, 1, stepY).addmm_(matrixAt(a, ta, m, n, lda), matrixAt(x, 't', n, 1, stepX), beta, alpha);
}

} // namespace nvcc_plus

#define THFloatBlas_gemm nvcc_plus::gemmOnCpu<float>
#define THDoubleBlas_gemm nvcc_plus::gemmOnCpu<double>
#define THFloatBlas_gemv nvcc_plus::gemvOnCpu<float>
#define THDoubleBlas_gemv nvcc_plus::gemvOnCpu<double>
