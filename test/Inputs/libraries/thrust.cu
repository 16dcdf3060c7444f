#include <fmt/format.h>
#include <thrust/device_vector.h>
#include <thrust/reduce.h>

std::string total(const thrust::device_vector<int> &numbers) {
  return fmt::to_string(thrust::reduce(numbers.begin(), numbers.end()));
}
