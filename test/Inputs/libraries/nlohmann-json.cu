#include <nlohmann/json.hpp>
std::string text(const char *in) {
  auto j = nlohmann::ordered_json::parse(in);
  j.erase("a");
  j["b"] = {1, 2};
  return j.dump();
}

__global__ void fill(int *x) { *x = 1; }
