// Names of CUDA 10 that `run --plus-legacy` brings back, against results from the CPU.
#include <cassert>
#include <cusparse.h>
#include <vector>

template <class T> T *shared(const std::vector<T> &values) {
  T *copy = nullptr;
  cudaMallocManaged(&copy, values.size() * sizeof(T));
  std::copy(values.begin(), values.end(), copy);
  return copy;
}

template <class T> bool holds(const T *found, const std::vector<T> &wanted) {
  return cudaDeviceSynchronize() == cudaSuccess && std::equal(wanted.begin(), wanted.end(), found);
}

template <class T, class Mv, class Mm, class Mm2, class Convert>
void checkProducts(Mv csrmv, Mm csrmm, Mm2 csrmm2, Convert csr2csc) {
  const cusparseOperation_t plain = CUSPARSE_OPERATION_NON_TRANSPOSE, turned = CUSPARSE_OPERATION_TRANSPOSE;
  cusparseHandle_t handle;
  cusparseMatDescr_t kind;
  cusparseCreate(&handle);
  cusparseCreateMatDescr(&kind);
  // The rows are (1 0 2) and (0 3 0).
  const T one = 1, zero = 0, *values = shared<T>({1, 2, 3}), *b = shared<T>({1, 2, 3, 4, 5, 6});
  const int *rows = shared<int>({0, 2, 3}), *columns = shared<int>({0, 2, 1});
  T *c = shared<T>({1, 1, 1, 1, 1, 1});
  csrmv(handle, plain, 2, 3, 3, &one, kind, values, rows, columns, b, &one, c);
  assert(holds<T>(c, {8, 7}));
  csrmv(handle, turned, 2, 3, 3, &one, kind, values, rows, columns, b, &zero, c);
  assert(holds<T>(c, {1, 6, 2}));
  csrmm(handle, plain, 2, 2, 3, 3, &one, kind, values, rows, columns, b, 3, &zero, c, 2);
  assert(holds<T>(c, {7, 6, 16, 15}));
  csrmm(handle, turned, 2, 2, 3, 3, &one, kind, values, rows, columns, b, 2, &zero, c, 3);
  assert(holds<T>(c, {1, 6, 2, 3, 12, 6}));
  csrmm2(handle, plain, turned, 2, 2, 3, 3, &one, kind, values, rows, columns, b, 2, &zero, c, 2);
  assert(holds<T>(c, {11, 9, 14, 12}));
  int *newRows = shared<int>({0, 0, 0}), *starts = shared<int>({0, 0, 0, 0});
  csr2csc(handle, 2, 3, 3, values, rows, columns, c, newRows, starts, CUSPARSE_ACTION_NUMERIC,
          CUSPARSE_INDEX_BASE_ZERO);
  assert(holds<T>(c, {1, 3, 2}) && holds<int>(newRows, {0, 1, 0}) && holds<int>(starts, {0, 1, 2, 3}));
}

int main() {
  checkProducts<float>(
      cusparseScsrmv, [](auto handle, auto op, auto... rest) { cusparseScsrmm(handle, op, rest...); }, cusparseScsrmm2,
      cusparseScsr2csc);
  checkProducts<double>(
      cusparseDcsrmv, [](auto handle, auto op, auto... rest) { cusparseDcsrmm(handle, op, rest...); }, cusparseDcsrmm2,
      cusparseDcsr2csc);

  const float one = 1;
  float *c = shared<float>({1});
  cudaPointerAttributes about;
  assert(cudaPointerGetAttributes(&about, c) == cudaSuccess && about.isManaged);
  assert(cudaPointerGetAttributes(&about, &one) == cudaErrorInvalidValue && about.memoryType == cudaMemoryTypeHost);
  cudaMalloc(&c, 4);
  assert(cudaPointerGetAttributes(&about, c) == cudaSuccess && about.memoryType == cudaMemoryTypeDevice);
}
