// File: sparse.h
// cuSPARSE's old products and conversion for CSR matrices, over its generic functions.
// Supplies: cusparseScsrmv cusparseDcsrmv cusparseScsrmm cusparseDcsrmm cusparseScsrmm2 cusparseDcsrmm2
// Supplies: cusparseScsr2csc cusparseDcsr2csc
#pragma once
#pragma GCC system_header
#ifdef __cplusplus
#include <cuda_runtime_api.h>
#include <cusparse.h>
#include <stdio.h>
#include <stdlib.h>

namespace nvcc_plus {

#define NVCC_PLUS_TRY(call)                                                                                            \
  if (const cusparseStatus_t status = call)                                                                            \
  return status

/// What one call needs for as long as it runs.
struct SparseCall {
  cusparseSpMatDescr_t matrix;
  cusparseDnVecDescr_t vectors[2];
  cusparseDnMatDescr_t dense[2];
  size_t size;
  void *room;

  SparseCall() : matrix(), vectors(), dense(), size(), room() {}
  ~SparseCall() {
    if (room)
      cudaFree(room); // it waits for the work to end
    if (matrix)
      cusparseDestroySpMat(matrix);
    for (int each = 0; each < 2; ++each) {
      if (vectors[each])
        cusparseDestroyDnVec(vectors[each]);
      if (dense[each])
        cusparseDestroyDnMat(dense[each]);
    }
  }

  cusparseStatus_t makeRoom() {
    return !size || cudaMalloc(&room, size) == cudaSuccess ? CUSPARSE_STATUS_SUCCESS : CUSPARSE_STATUS_ALLOC_FAILED;
  }

  cusparseStatus_t takeMatrix(int m, int n, int count, cusparseMatDescr_t kind, const void *values, const int *rows,
                              const int *columns, cudaDataType type) {
    // A status would not do, since old programs often ignore it.
    if (cusparseGetMatType(kind) != CUSPARSE_MATRIX_TYPE_GENERAL) {
      fputs("nvcc-plus: cuSPARSE no longer multiplies by a matrix of which only one half is stored\n", stderr);
      abort();
    }
    return cusparseCreateCsr(&matrix, m, n, count, const_cast<int *>(rows), const_cast<int *>(columns),
                             const_cast<void *>(values), CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I,
                             cusparseGetMatIndexBase(kind), type);
  }
};

template <class T, cudaDataType Type> cusparseStatus_t csrmv(cusparseHandle_t handle, cusparseOperation_t op, int m,
                                                             int n, int count, const T *alpha, cusparseMatDescr_t kind,
                                                             const T *values, const int *rows, const int *columns,
                                                             const T *x, const T *beta, T *y) {
  const bool isPlain = op == CUSPARSE_OPERATION_NON_TRANSPOSE;
  SparseCall call;
  NVCC_PLUS_TRY(call.takeMatrix(m, n, count, kind, values, rows, columns, Type));
  NVCC_PLUS_TRY(cusparseCreateDnVec(&call.vectors[0], isPlain ? n : m, const_cast<T *>(x), Type));
  NVCC_PLUS_TRY(cusparseCreateDnVec(&call.vectors[1], isPlain ? m : n, y, Type));
  NVCC_PLUS_TRY(cusparseSpMV_bufferSize(handle, op, alpha, call.matrix, call.vectors[0], beta, call.vectors[1], Type,
                                        CUSPARSE_SPMV_ALG_DEFAULT, &call.size));
  NVCC_PLUS_TRY(call.makeRoom());
  return cusparseSpMV(handle, op, alpha, call.matrix, call.vectors[0], beta, call.vectors[1], Type,
                      CUSPARSE_SPMV_ALG_DEFAULT, call.room);
}

template <class T, cudaDataType Type>
cusparseStatus_t csrmm2(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, int m, int n, int k,
                        int count, const T *alpha, cusparseMatDescr_t kind, const T *values, const int *rows,
                        const int *columns, const T *b, int ldb, const T *beta, T *c, int ldc) {
  const bool isPlainA = opA == CUSPARSE_OPERATION_NON_TRANSPOSE, isPlainB = opB == CUSPARSE_OPERATION_NON_TRANSPOSE;
  const int inner = isPlainA ? k : m;
  SparseCall call;
  NVCC_PLUS_TRY(call.takeMatrix(m, k, count, kind, values, rows, columns, Type));
  NVCC_PLUS_TRY(cusparseCreateDnMat(&call.dense[0], isPlainB ? inner : n, isPlainB ? n : inner, ldb, const_cast<T *>(b),
                                    Type, CUSPARSE_ORDER_COL));
  NVCC_PLUS_TRY(cusparseCreateDnMat(&call.dense[1], isPlainA ? m : k, n, ldc, c, Type, CUSPARSE_ORDER_COL));
  NVCC_PLUS_TRY(cusparseSpMM_bufferSize(handle, opA, opB, alpha, call.matrix, call.dense[0], beta, call.dense[1], Type,
                                        CUSPARSE_SPMM_ALG_DEFAULT, &call.size));
  NVCC_PLUS_TRY(call.makeRoom());
  return cusparseSpMM(handle, opA, opB, alpha, call.matrix, call.dense[0], beta, call.dense[1], Type,
                      CUSPARSE_SPMM_ALG_DEFAULT, call.room);
}

template <class T, cudaDataType Type> cusparseStatus_t csr2csc(cusparseHandle_t handle, int m, int n, int count,
                                                               const T *values, const int *rows, const int *columns,
                                                               T *newValues, int *newRows, int *newColumns,
                                                               cusparseAction_t action, cusparseIndexBase_t base) {
  SparseCall call;
  NVCC_PLUS_TRY(cusparseCsr2cscEx2_bufferSize(handle, m, n, count, values, rows, columns, newValues, newColumns,
                                              newRows, Type, action, base, CUSPARSE_CSR2CSC_ALG1, &call.size));
  NVCC_PLUS_TRY(call.makeRoom());
  return cusparseCsr2cscEx2(handle, m, n, count, values, rows, columns, newValues, newColumns, newRows, Type, action,
                            base, CUSPARSE_CSR2CSC_ALG1, call.room);
}

} // namespace nvcc_plus

#define cusparseScsrmv (nvcc_plus::csrmv<float, CUDA_R_32F>)
#define cusparseDcsrmv (nvcc_plus::csrmv<double, CUDA_R_64F>)
#define cusparseScsrmm2 (nvcc_plus::csrmm2<float, CUDA_R_32F>)
#define cusparseDcsrmm2 (nvcc_plus::csrmm2<double, CUDA_R_64F>)
#define cusparseScsrmm(handle, op, ...) cusparseScsrmm2(handle, op, CUSPARSE_OPERATION_NON_TRANSPOSE, __VA_ARGS__)
#define cusparseDcsrmm(handle, op, ...) cusparseDcsrmm2(handle, op, CUSPARSE_OPERATION_NON_TRANSPOSE, __VA_ARGS__)
#define cusparseScsr2csc (nvcc_plus::csr2csc<float, CUDA_R_32F>)
#define cusparseDcsr2csc (nvcc_plus::csr2csc<double, CUDA_R_64F>)
#endif
