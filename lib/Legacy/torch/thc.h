// File: thc.h
// The helpers of THC, PyTorch's former library for CUDA. ATen keeps the state now, and no library defines the global
// `state` that extensions declare. So each of these is a macro that leaves its first argument unread.
// Supplies: THCState THCudaCheck THCudaCheckWarn THCublasCheck THCusparseCheck THCudaMalloc THCudaFree
// Supplies: THCState_getCurrentStream THCState_getCurrentStreamOnDevice THCState_getCurrentBlasHandle
// Supplies: THCState_getCurrentSparseHandle THCState_getNumDevices THCCeilDiv THCRoundUp
// Supplies: THCudaBlas_Sgemm THCudaBlas_Dgemm THCudaBlas_Sgemv THCudaBlas_Dgemv THCudaBlas_Sger THCudaBlas_Dger
// Supplies: THCudaBlas_Sdot THCudaBlas_Ddot THCudaBlas_SgemmBatched THCudaBlas_DgemmBatched
// Supplies: THCudaBlas_SgemmStridedBatched THCudaBlas_DgemmStridedBatched
#pragma once
#pragma GCC system_header

#include <nvcc-plus/th.h>

#include <ATen/cuda/CUDAContext.h>
#include <c10/cuda/CUDACachingAllocator.h>
#include <c10/cuda/CUDAException.h>

typedef struct THCState THCState;

namespace nvcc_plus {

template <class Context> auto startCuda(Context &context, int) -> decltype(context.lazyInitDevice(at::kCUDA)) {
  context.lazyInitDevice(at::kCUDA);
}
template <class Context> void startCuda(Context &context, long) { context.lazyInitCUDA(); }
inline THCState *stateOfStartedCuda() {
  startCuda(at::globalContext(), 0);
  return nullptr;
}

inline cublasOperation_t operationOf(char letter) {
  if (letter == 'n' || letter == 'N')
    return CUBLAS_OP_N;
  TORCH_CHECK(letter == 't' || letter == 'T' || letter == 'c' || letter == 'C', "trans must be one of: t, n, c");
  return letter == 't' || letter == 'T' ? CUBLAS_OP_T : CUBLAS_OP_C;
}

inline int asInt(int64_t size) {
  TORCH_CHECK(size <= INT_MAX, "cuBLAS takes sizes up to ", INT_MAX);
  return static_cast<int>(size);
}

/// THC took any leading dimension for a matrix of one column, and cuBLAS wants its height.
inline int leading(int64_t given, int64_t rows, int64_t columns, char letter = 'n') {
  if (operationOf(letter) != CUBLAS_OP_N)
    std::swap(rows, columns);
  return asInt(columns <= 1 ? std::max<int64_t>(rows, 1) : given);
}

#define NVCC_PLUS_GEMM_SHAPE                                                                                           \
  at::cuda::getCurrentCUDABlasHandle(), operationOf(ta), operationOf(tb), asInt(m), asInt(n), asInt(k), &alpha
#define NVCC_PLUS_BLAS(P, T)                                                                                           \
  inline void P##gemm(char ta, char tb, int64_t m, int64_t n, int64_t k, T alpha, const T *a, int64_t lda, const T *b, \
                      int64_t ldb, T beta, T *c, int64_t ldc) {                                                        \
    TORCH_CUDABLAS_CHECK(cublas##P##gemm(NVCC_PLUS_GEMM_SHAPE, a, leading(lda, m, k, ta), b, leading(ldb, k, n, tb),   \
                                         &beta, c, leading(ldc, m, n)));                                               \
  }                                                                                                                    \
  inline void P##gemmBatched(char ta, char tb, int64_t m, int64_t n, int64_t k, T alpha, const T **a, int64_t lda,     \
                             const T **b, int64_t ldb, T beta, T **c, int64_t ldc, int64_t count) {                    \
    TORCH_CUDABLAS_CHECK(cublas##P##gemmBatched(NVCC_PLUS_GEMM_SHAPE, a, leading(lda, m, k, ta), b,                    \
                                                leading(ldb, k, n, tb), &beta, c, leading(ldc, m, n), asInt(count)));  \
  }                                                                                                                    \
  inline void P##gemmStridedBatched(char ta, char tb, int64_t m, int64_t n, int64_t k, T alpha, const T *a,            \
                                    int64_t lda, int64_t strideA, const T *b, int64_t ldb, int64_t strideB, T beta,    \
                                    T *c, int64_t ldc, int64_t strideC, int64_t count) {                               \
    TORCH_CUDABLAS_CHECK(cublas##P##gemmStridedBatched(NVCC_PLUS_GEMM_SHAPE, a, leading(lda, m, k, ta), strideA, b,    \
                                                       leading(ldb, k, n, tb), strideB, &beta, c, leading(ldc, m, n),  \
                                                       strideC, asInt(count)));                                        \
  }                                                                                                                    \
  inline void P##gemv(char ta, int64_t m, int64_t n, T alpha, const T *a, int64_t lda, const T *x, int64_t stepX,      \
                      T beta, T *y, int64_t stepY) {                                                                   \
    TORCH_CUDABLAS_CHECK(cublas##P##gemv(at::cuda::getCurrentCUDABlasHandle(), operationOf(ta), asInt(m), asInt(n),    \
                                         &alpha, a, leading(lda, m, n), x, asInt(stepX), &beta, y, asInt(stepY)));     \
  }                                                                                                                    \
  inline void P##ger(int64_t m, int64_t n, T alpha, const T *x, int64_t stepX, const T *y, int64_t stepY, T *a,        \
                     int64_t lda) {                                                                                    \
    TORCH_CUDABLAS_CHECK(cublas##P##ger(at::cuda::getCurrentCUDABlasHandle(), asInt(m), asInt(n), &alpha, x,           \
                                        asInt(stepX), y, asInt(stepY), a, leading(lda, m, n)));                        \
  }                                                                                                                    \
  inline T P##dot(int64_t n, const T *x, int64_t stepX, const T *y, int64_t stepY) {                                   \
    T sum = 0;                                                                                                         \
    TORCH_CUDABLAS_CHECK(cublas##P##dot(at::cuda::getCurrentCUDABlasHandle(), asInt(n), x, n == 1 ? 1 : asInt(stepX),  \
                                        y, n == 1 ? 1 : asInt(stepY), &sum));                                          \
    return sum;                                                                                                        \
  }
NVCC_PLUS_BLAS(S, float)
NVCC_PLUS_BLAS(D, double)

} // namespace nvcc_plus

// In a namespace, and with a further parameter pack, so that a project's own function of the same name wins.
namespace nvcc_plus_names {
template <class T, class... None> C10_HOST_DEVICE T THCCeilDiv(T a, T b, None...) { return (a + b - 1) / b; }
template <class T, class... None> C10_HOST_DEVICE T THCRoundUp(T a, T b, None...) { return (a + b - 1) / b * b; }
} // namespace nvcc_plus_names
using namespace nvcc_plus_names;

// These follow `at::globalContext().`, and used to give the state.
#define lazyInitCUDA() hasCUDA() ? nvcc_plus::stateOfStartedCuda() : nullptr
#define getTHCState() lazyInitCUDA()

#ifndef THCudaCheck
#define THCudaCheck C10_CUDA_CHECK
#endif
#define THCudaCheckWarn C10_CUDA_CHECK_WARN
#ifndef THCublasCheck
#define THCublasCheck TORCH_CUDABLAS_CHECK
#endif
#define THCusparseCheck TORCH_CUDASPARSE_CHECK
#define THCudaMalloc(state, size) c10::cuda::CUDACachingAllocator::raw_alloc(size)
#define THCudaFree(state, pointer) c10::cuda::CUDACachingAllocator::raw_delete(pointer)
#define THCState_getCurrentStream(state) at::cuda::getCurrentCUDAStream().stream()
#define THCState_getCurrentStreamOnDevice(state, device) at::cuda::getCurrentCUDAStream(device).stream()
#define THCState_getCurrentBlasHandle(state) at::cuda::getCurrentCUDABlasHandle()
#define THCState_getCurrentSparseHandle(state) at::cuda::getCurrentCUDASparseHandle()
#define THCState_getNumDevices(state) static_cast<int>(c10::cuda::device_count())
#define THCudaBlas_Sgemm(state, ...) nvcc_plus::Sgemm(__VA_ARGS__)
#define THCudaBlas_Dgemm(state, ...) nvcc_plus::Dgemm(__VA_ARGS__)
#define THCudaBlas_SgemmBatched(state, ...) nvcc_plus::SgemmBatched(__VA_ARGS__)
#define THCudaBlas_DgemmBatched(state, ...) nvcc_plus::DgemmBatched(__VA_ARGS__)
#define THCudaBlas_SgemmStridedBatched(state, ...) nvcc_plus::SgemmStridedBatched(__VA_ARGS__)
#define THCudaBlas_DgemmStridedBatched(state, ...) nvcc_plus::DgemmStridedBatched(__VA_ARGS__)
#define THCudaBlas_Sgemv(state, ...) nvcc_plus::Sgemv(__VA_ARGS__)
#define THCudaBlas_Dgemv(state, ...) nvcc_plus::Dgemv(__VA_ARGS__)
#define THCudaBlas_Sger(state, ...) nvcc_plus::Sger(__VA_ARGS__)
#define THCudaBlas_Dger(state, ...) nvcc_plus::Dger(__VA_ARGS__)
#define THCudaBlas_Sdot(state, ...) nvcc_plus::Sdot(__VA_ARGS__)
#define THCudaBlas_Ddot(state, ...) nvcc_plus::Ddot(__VA_ARGS__)
