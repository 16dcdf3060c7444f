#include <cstdio>
#include <functional>
static_assert(std::is_nothrow_constructible<std::function<int(int)>, int (*)(int)>::value, "noexcept is lost");
int main() {
  const std::function<int(int)> next = [](int x) { return x + 1; };
  std::printf("%d\n", next(41));
}
