#include <simdjson.h>
long first(const simdjson::padded_string &in) {
  simdjson::ondemand::parser p;
  auto d = p.iterate(in);
  return d["a"].get_int64();
}

__global__ void fill(int *x) { *x = 1; }
