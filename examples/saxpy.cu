// Computes y = a * x + y on the GPU, and checks the result.
#include <cstdio>
#include <vector>

__global__ void saxpy(int count, float a, const float *x, float *y) {
  const int index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index < count)
    y[index] += a * x[index];
}

int main() {
  int devices = 0;
  if (const cudaError_t status = cudaGetDeviceCount(&devices)) {
    std::printf("saxpy is built, but there is no GPU to run it on (%s)\n", cudaGetErrorString(status));
    return 0;
  }

  const int count = 1 << 16;
  const size_t bytes = count * sizeof(float);
  std::vector<float> values(count);
  for (int index = 0; index < count; ++index)
    values[index] = static_cast<float>(index);
  float *x = nullptr, *y = nullptr;
  cudaMalloc(&x, bytes);
  cudaMalloc(&y, bytes);
  cudaMemcpy(x, values.data(), bytes, cudaMemcpyHostToDevice);
  cudaMemcpy(y, values.data(), bytes, cudaMemcpyHostToDevice);
  saxpy<<<count / 256, 256>>>(count, 2, x, y);
  cudaMemcpy(values.data(), y, bytes, cudaMemcpyDeviceToHost);

  int wrong = 0;
  for (int index = 0; index < count; ++index)
    wrong += values[index] != static_cast<float>(3 * index);
  std::printf("saxpy on the GPU: %d of %d results are right (%s)\n", count - wrong, count,
              cudaGetErrorString(cudaGetLastError()));
  return wrong != 0;
}
