// Prints results in a form that is the same for every toolkit.
#pragma once

#include <cstdio>
#include <initializer_list>
#include <sys/wait.h>
#include <unistd.h>

inline const char *shortName(cudaError_t status) { return status ? cudaGetErrorName(status) + 9 : "ok"; }

/// With an exclamation mark if `cudaGetLastError` knows of a failure too.
inline void show(cudaError_t status) { printf(" %s%s", shortName(status), cudaGetLastError() ? "!" : ""); }

struct Scenario {
  const char *name;
  void (*run)();
};

/// Each has a process of its own, since some spoil the context.
template <size_t Count> void runEach(const Scenario (&scenarios)[Count], void (*prepare)()) {
  setvbuf(stdout, nullptr, _IONBF, 0);
  for (const Scenario &scenario : scenarios) {
    printf("%s:", scenario.name);
    if (fork() == 0) {
      alarm(20);
      prepare();
      scenario.run();
      _exit(0);
    }
    int status = 0;
    wait(&status);
    puts(status ? " ended" : "");
  }
}
