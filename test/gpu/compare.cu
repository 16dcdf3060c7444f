// Compares each backport with the native instruction, on 2^32 inputs each.
#include <cstdio>

void oldResults(int operation, unsigned first, unsigned count, unsigned long long *results);
void newResults(int operation, unsigned first, unsigned count, unsigned long long *results);

__managed__ unsigned long long compared, differences, example[3];

__global__ void compare(unsigned first, const unsigned long long *ours, const unsigned long long *theirs) {
  const unsigned at = blockIdx.x * blockDim.x + threadIdx.x;
  if (at == 0)
    compared += gridDim.x * blockDim.x;
  if (ours[at] != theirs[at] && atomicAdd(&differences, 1) == 0) {
    example[0] = first + at;
    example[1] = ours[at];
    example[2] = theirs[at];
  }
}

int main() {
  const unsigned count = 1 << 26;
  const char *families[] = {"half", "bfloat16", "dot product", "reduction", "atomicAdd"};
  unsigned long long *ours, *theirs;
  cudaMalloc(&ours, count * sizeof *ours);
  cudaMalloc(&theirs, count * sizeof *theirs);
  int failures = 0;
  for (int operation = 0; operation <= 32; ++operation) {
    compared = differences = 0;
    for (unsigned part = 0; part < 64; ++part) {
      oldResults(operation, part * count, count, ours);
      newResults(operation, part * count, count, theirs);
      compare<<<count / 256, 256>>>(part * count, ours, theirs);
    }
    const bool ran = cudaDeviceSynchronize() == cudaSuccess && cudaGetLastError() == cudaSuccess;
    if (ran && compared == 1ull << 32 && !differences)
      continue;
    ++failures;
    std::printf("%s %d: %llu of %llu differ; input %llx gives %llx, and natively %llx\n", families[operation / 8],
                operation % 8, differences, compared, example[0], example[1], example[2]);
  }
  std::printf("%d of 33 operations equal the native ones\n", 33 - failures);
  return failures;
}
