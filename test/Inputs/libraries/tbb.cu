#include <tbb/parallel_for.h>
void clear(float *p, int n) {
  tbb::parallel_for(0, n, [=](int i) { p[i] = 0; });
}

__global__ void fill(int *x) { *x = 1; }
