#include <cub/device/device_scan.cuh>
#include <fmt/format.h>

std::string roomForSums(int *numbers, int count) {
  size_t bytes = 0;
  cub::DeviceScan::InclusiveSum(nullptr, bytes, numbers, numbers, count);
  return fmt::format("{} bytes", bytes);
}
