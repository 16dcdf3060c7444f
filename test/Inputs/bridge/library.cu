// Compiled once by nvcc and once by g++ alone, into one program that compares the two.
#include <bits/stdc++.h>

using Table = std::map<std::string, std::vector<std::optional<std::string>>>;

template <class... Types> static std::string describe() {
  std::ostringstream text;
  ((text << typeid(Types).name() << ' ' << sizeof(Types) << ' ' << alignof(Types) << ' '
         << std::is_trivially_copyable_v<Types> << std::is_nothrow_move_constructible_v<Types> << '\n'),
   ...);
  return text.str();
}

static std::string layouts() {
  using namespace std;
  return describe<string, wstring, string_view, vector<bool>, deque<int>, list<int>, Table, set<char>, bitset<99>,
                  unordered_map<int, string>, tuple<char, long double, less<>>, pair<int, char>, array<short, 3>,
                  optional<int>, optional<string>, variant<int, string>, std::any, function<int(int)>, shared_ptr<int>,
                  unique_ptr<int[]>, atomic<long>, mutex, condition_variable, thread, future<int>, regex, mt19937,
                  complex<double>, valarray<float>, fstream, stringstream, locale, filesystem::path, system_error,
                  exception_ptr, chrono::steady_clock::time_point, max_align_t>();
}

// These go through the parts of the C++20 library that the bridge respells.
static std::string results() {
  std::vector<int> numbers = {5, 3, 8, 1};
  const bool isOrdered = numbers.begin() == numbers.cbegin() && numbers.cbegin() < numbers.end();
#if __cplusplus > 201703L && __has_include(<format>)
  std::ranges::sort(numbers);
  return std::format("{:*>8.2f} {:#x} {}", 2.5, numbers[1], isOrdered);
#else
  return std::to_string(isOrdered);
#endif
}

std::string viewOfNvcc();
Table extend(Table table, const std::function<std::string(int)> &name);

#ifdef __CUDACC__
std::string viewOfNvcc() { return layouts() + results(); }
Table extend(Table table, const std::function<std::string(int)> &name) {
  table.at("known").emplace_back(name(7));
  return table;
}
#else
int main() {
  const auto name = [](int number) { return std::to_string(number); };
  if (layouts() + results() != viewOfNvcc() || extend({{"known", {}}}, name)["known"].at(0) != "7")
    return 1;
  try {
    extend({}, name);
  } catch (const std::out_of_range &) {
    return 0;
  }
  return 2;
}
#endif
