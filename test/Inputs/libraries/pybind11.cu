#include <pybind11/pybind11.h>
#include <pybind11/stl.h>
PYBIND11_MODULE(use, m) {
  m.def("count", [](std::vector<float> v, int more) { return v.size() + more; });
}

__global__ void fill(int *x) { *x = 1; }
