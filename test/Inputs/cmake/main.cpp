#include <cuda_runtime_api.h>
int main() {
  int version = 0;
  cudaRuntimeGetVersion(&version);
  return version != CUDART_VERSION;
}
