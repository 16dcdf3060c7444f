// What the generated programs share. On the host they print each result, and on the device they store it.
#include <cstdio>
#include <cstring>
#include <initializer_list>
#include <limits>
#include <sys/resource.h>
#include <sys/wait.h>
#include <type_traits>
#include <unistd.h>

/// The result of a call that does not compile.
struct Rejected {};

template <class T> struct Typed {};

/// For a call that is only looked at.
template <class T> T any();

template <class T> void printType() { printf(" %s", strchr(__PRETTY_FUNCTION__, '[')); }

/// `value, Printer()` prints the value's bytes, and does nothing for a `void`.
struct Printer {};
template <class T> void operator,(const T &value, Printer) {
  putchar(' ');
  for (size_t index = sizeof value; index-- > 0;)
    printf("%02x", reinterpret_cast<const unsigned char *>(&value)[index]);
}

template <class T, class Limits = std::numeric_limits<T>> std::initializer_list<T> edgesOf() {
  static const std::initializer_list<T> edges = {T(0),
                                                 Limits::is_integer ? T(2) : -T(0),
                                                 T(1),
                                                 T(-1),
                                                 T(7),
                                                 T(-7),
                                                 Limits::lowest(),
                                                 Limits::max(),
                                                 Limits::infinity(),
                                                 Limits::quiet_NaN(),
                                                 Limits::denorm_min()};
  return edges;
}

/// Whether it throws or aborts.
template <class Statement> bool stops(Statement statement) {
  fflush(stdout);
  if (fork() == 0) {
    const rlimit noCoreFile = {0, 0};
    setrlimit(RLIMIT_CORE, &noCoreFile);
    close(STDERR_FILENO);
    statement();
    _exit(0);
  }
  int status = 0;
  wait(&status);
  return status != 0;
}

struct Store {
  void *place;
};
template <class T> __device__ __forceinline__ void operator,(T value, Store store) {
  *static_cast<T *>(store.place) = value;
}
