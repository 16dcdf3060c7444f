#include <range/v3/numeric/accumulate.hpp>
#include <range/v3/view/iota.hpp>
#include <range/v3/view/transform.hpp>
int sum() {
  return ranges::accumulate(ranges::views::iota(0, 4) | ranges::views::transform([](int i) { return i * i; }), 0);
}

__global__ void fill(int *x) { *x = 1; }
