#include <cstdint>

#include <absl/container/flat_hash_map.h>
#include <absl/container/inlined_vector.h>
#include <absl/strings/str_format.h>
std::string text() {
  absl::flat_hash_map<int, absl::InlinedVector<int, 2>> m;
  auto moved = std::move(m[1]);
  return absl::StrFormat("%d", moved.size());
}

__global__ void fill(int *x) { *x = 1; }
