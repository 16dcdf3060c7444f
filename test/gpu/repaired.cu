// Exits with 0 only if its kernel ran and was right. It uses what the repairs of headers touch.
#include <cmath>
#include <functional>
#include <vector>

__global__ void wave(double *values) { values[threadIdx.x] = cospi(1.0 * threadIdx.x) + 1; }

int main() {
  std::vector<double> values(2, 7);
  double *onDevice = nullptr;
  cudaMalloc(&onDevice, 2 * sizeof(double));
  const std::function<void()> launch = [=] { wave<<<1, 2>>>(onDevice); };
  launch();
  cudaMemcpy(values.data(), onDevice, 2 * sizeof(double), cudaMemcpyDeviceToHost);
  return values != std::vector<double>{2, 0};
}
