#include <fmt/chrono.h>
#include <fmt/ranges.h>
#include <vector>
std::string text(const std::vector<int> &v) { return fmt::format("{} {:.2f} {}", v, 1.5, std::chrono::seconds(2)); }

__global__ void fill(int *x) { *x = 1; }
