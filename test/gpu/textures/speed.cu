// Prints microseconds for kernels that fetch in a loop, and for launches. test/gpu/run shows them beside CUDA 11.8's.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <vector>

constexpr int side = 1024, rounds = 2000, launches = 500;
texture<float> line, others0, others1, others2, others3, others4, others5, others6;
texture<float, 2> plane;
texture<float, 3> volume;

__global__ void sumLine(float *out) {
  float sum = 0;
  for (int index = 0; index < rounds; ++index)
    sum += tex1Dfetch(line, threadIdx.x + index * 32) + tex1Dfetch(others0, threadIdx.x + index);
  out[blockIdx.x * blockDim.x + threadIdx.x] = sum;
}
__global__ void sumPlane(float *out) {
  float sum = 0;
  for (int index = 0; index < rounds; ++index)
    sum += tex2D(plane, threadIdx.x + 0.3F, index * 0.4F);
  out[blockIdx.x * blockDim.x + threadIdx.x] = sum;
}
/// Threads leave the loop at different times, as in a ray caster.
__global__ void marchVolume(float *out) {
  float sum = 0;
  for (int index = 0; index < rounds - threadIdx.x % 32 * 20 && sum < 1; ++index)
    sum += tex3D(volume, threadIdx.x * 0.2F, index * 0.03F, blockIdx.x * 0.05F + sum);
  out[blockIdx.x * blockDim.x + threadIdx.x] = sum;
}
__global__ void readOne(float *out) { *out = tex1Dfetch(line, 0); }

/// The median of 41 tries. Without `waits`, it is the time that the host spends.
template <class Work> void measure(const char *name, int repeats, bool waits, Work work) {
  std::vector<double> times;
  for (int attempt = 0; attempt < 41; ++attempt) {
    cudaDeviceSynchronize();
    const auto start = std::chrono::steady_clock::now();
    for (int index = 0; index < repeats; ++index)
      work(index);
    if (waits)
      cudaDeviceSynchronize();
    times.push_back(std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count());
  }
  std::sort(times.begin(), times.end());
  printf("%s %.2f\n", name, times[times.size() / 2] / repeats);
}

int main() {
  float *data, *out;
  cudaMalloc(&data, side * side * sizeof(float));
  cudaMemset(data, 0, side * side * sizeof(float));
  cudaMalloc(&out, side * side * sizeof(float));
  cudaArray_t cube;
  cudaMalloc3DArray(&cube, &volume.channelDesc, make_cudaExtent(64, 64, 64));
  cudaMemcpy3DParms copy = {};
  copy.srcPtr = make_cudaPitchedPtr(data, 256, 64, 64), copy.dstArray = cube, copy.extent = make_cudaExtent(64, 64, 64);
  copy.kind = cudaMemcpyDeviceToDevice;
  cudaMemcpy3D(&copy);
  for (texture<float> *each : {&line, &others0, &others1, &others2, &others3, &others4, &others5, &others6})
    cudaBindTexture(nullptr, *each, data);
  plane.filterMode = volume.filterMode = cudaFilterModeLinear;
  cudaBindTexture2D(nullptr, plane, data, side, side, side * sizeof(float));
  cudaBindTextureToArray(volume, cube);

  measure("fetch-line", 1, true, [&](int) { sumLine<<<2048, 256>>>(out); });
  measure("fetch-plane", 1, true, [&](int) { sumPlane<<<2048, 256>>>(out); });
  measure("fetch-volume", 1, true, [&](int) { marchVolume<<<2048, 256>>>(out); });
  measure("launch", launches, false, [&](int) { readOne<<<1, 1>>>(out); });
#ifdef NVCC_PLUS_TEXTURE_REFERENCES
  measure("added-to-launch", launches, false, [](int) { nvccPlusBeforeLaunch(nullptr, nullptr, 0); });
#endif
  measure("same-bind-and-launch", launches, true, [&](int) {
    cudaBindTexture(nullptr, line, data);
    readOne<<<1, 1>>>(out);
    cudaUnbindTexture(line);
  });
  measure("rebind-and-launch", launches, true, [&](int index) {
    cudaBindTexture(nullptr, line, data + index % 2 * 128);
    readOne<<<1, 1>>>(out);
  });
  return cudaGetLastError();
}
