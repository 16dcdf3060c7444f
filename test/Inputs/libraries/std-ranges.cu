#include <ranges>
#include <vector>
int sum(const std::vector<int> &v) {
  int all = 0;
  for (int i : v | std::views::filter([](int i) { return i % 2; }) | std::views::take(3))
    all += i;
  return all;
}

__global__ void fill(int *x) { *x = 1; }
