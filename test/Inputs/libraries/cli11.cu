#include <cstdint>

#include <CLI/CLI.hpp>
int main(int count, char **words) {
  CLI::App app;
  int n = 0;
  app.add_option("-n", n);
  CLI11_PARSE(app, count, words);
  return n;
}

__global__ void fill(int *x) { *x = 1; }
