#include <cub/block/block_reduce.cuh>
#include <thrust/device_vector.h>
#include <thrust/reduce.h>
__global__ void sum(int *x) {
  __shared__ cub::BlockReduce<int, 64>::TempStorage storage;
  *x = cub::BlockReduce<int, 64>(storage).Sum(x[threadIdx.x]);
}
int total(const thrust::device_vector<int> &values) { return thrust::reduce(values.begin(), values.end()); }
