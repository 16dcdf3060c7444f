#include "Knowledge/StandardHeaders.h"

namespace nvplus {

// Source of these tables: the synopses of ISO C++20 and of POSIX.
static constexpr string_view headersFromC = "stddef stdint float limits assert ctype errno fenv inttypes locale math "
                                            "signal stdarg stdio stdlib string time wchar";

Words standardHeaders() {
  Words headers;
  for (const string &name : split(headersFromC, ' '))
    headers.push_back("c" + name);
  append(
      headers,
      split("type_traits limits initializer_list utility new exception typeinfo ratio bit numbers concepts tuple array "
            "optional variant any string_view string stdexcept iterator span vector deque list map set unordered_map "
            "unordered_set queue stack bitset numeric algorithm functional memory chrono atomic mutex shared_mutex "
            "condition_variable thread future iostream sstream fstream iomanip complex random valarray typeindex "
            "charconv filesystem regex ranges unistd.h fcntl.h pthread.h dlfcn.h sys/time.h sys/stat.h sys/mman.h",
            ' '));
  return headers;
}

string cxxFormOf(string_view header) {
  const string stem(before(header, ".h"));
  return header.ends_with(".h") && has(split(headersFromC, ' '), stem) ? "c" + stem : string(header);
}

string cFormOf(string_view header) {
  return header.starts_with('c') && has(split(headersFromC, ' '), header.substr(1)) ? string(header.substr(1)) + ".h"
                                                                                    : string(header);
}

bool isHeaderOfHostCompiler(string_view path) {
  const string normal = replaceAll(path, "\\", "/");
  if (containsAny(normal,
                  {"/include/c++/", "/lib/gcc", "/lib/clang/", "/VC/Tools/MSVC/", "/VC/include/", "/include/g++-"}))
    return true;
  const string_view name = afterLast(normal, "/");
  const string_view folder = afterLast(string_view(normal).substr(0, normal.rfind('/')), "/");
  if (folder == "bits")
    return normal.starts_with('/') || contains(normal, "include/");
  // Projects have a math.h or a string.h of their own, but not in these trees.
  const bool isInPackage = containsAny(normal, {"/usr/include/", "/sysroot/", "glibc", "musl"});
  const bool hasStandardName = has(standardHeaders(), cxxFormOf(name));
  return folder == "include" && (name.ends_with("intrin.h") || (hasStandardName && isInPackage));
}

string_view headerOfCommonName(string_view name) {
  static constexpr std::pair<string_view, string_view> common[] = {
      {"cstdint", "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t intptr_t uintptr_t uintmax_t "
                  "INT32_MAX INT64_MAX UINT16_MAX UINT32_MAX UINT64_MAX SIZE_MAX"},
      {"cfloat", "FLT_MAX FLT_MIN FLT_EPSILON DBL_MAX DBL_MIN DBL_EPSILON"},
      {"climits", "INT_MAX INT_MIN UINT_MAX LONG_MAX LLONG_MAX CHAR_BIT"},
      {"cassert", "assert"},
      {"cstdio", "printf fprintf sprintf snprintf stderr stdout"},
      {"cstring", "memcpy memset memcmp strlen strcmp"},
      {"limits", "std::numeric_limits"},
      {"stdexcept", "std::runtime_error std::invalid_argument std::logic_error std::out_of_range"},
      {"algorithm", "std::sort std::find_if std::transform std::copy_n std::fill_n std::max_element std::remove_if"},
      {"numeric", "std::accumulate std::iota"},
      {"iostream", "std::cout std::cerr"},
      {"memory", "std::unique_ptr std::shared_ptr std::make_shared"},
      {"functional", "std::function"},
      {"array", "std::array"},
      {"vector", "std::vector"},
      {"map", "std::map"},
      {"unordered_map", "std::unordered_map"},
      {"mutex", "std::mutex std::lock_guard"},
      {"thread", "std::thread std::this_thread"},
      {"chrono", "std::chrono"}};
  const string_view unqualified = name.starts_with("std::") ? after(name, "::") : name;
  for (const auto &[header, names] : common)
    if (const Words list = split(names, ' '); has(list, name) || has(list, unqualified))
      return header;
  return "";
}

string_view dialectOfName(string_view name) {
  static constexpr std::pair<string_view, string_view> additions[] = {
      {"14",
       "make_unique enable_if_t conditional_t decay_t remove_reference_t remove_cv_t index_sequence integer_sequence"},
      {"17",
       "optional nullopt variant any string_view byte filesystem clamp apply invoke void_t is_same_v is_integral_v "
       "is_floating_point_v is_arithmetic_v is_base_of_v invoke_result_t conjunction disjunction bool_constant gcd"},
      {"20",
       "span ranges bit_cast format numbers remove_cvref_t source_location same_as integral floating_point jthread"}};
  if (isOneOf(name, {"concept", "consteval", "constinit", "char8_t"}))
    return "20";
  for (const auto &[year, names] : additions)
    if (name.starts_with("std::") && has(split(names, ' '), after(name, "::")))
      return year;
  return "";
}

string_view dialectOfHeader(string_view header) {
  if (isOneOf(header,
              {"filesystem", "optional", "variant", "any", "string_view", "charconv", "execution", "memory_resource"}))
    return "17";
  return isOneOf(header, {"span", "ranges", "concepts", "bit", "numbers", "format", "source_location", "barrier"})
             ? "20"
             : "";
}

bool isSettingOfHeaders(string_view macro, bool isC) {
  // g++ defines `_GNU_SOURCE`, which includes the others.
  if (macro.starts_with('_') && macro.ends_with("_SOURCE"))
    return isC || macro == "_FORTIFY_SOURCE";
  if (startsWithAny(macro, {"THRUST_", "CUB_"}))
    return containsAny(macro, {"_SYSTEM", "NAMESPACE", "_NS_", "STDERR", "DEBUG"});
  return startsWithAny(macro, {"_GLIBCXX_", "_LIBCPP_", "__STDC_WANT_", "__CUDA_NO_"}) ||
         isOneOf(macro, {"_FILE_OFFSET_BITS", "_TIME_BITS", "CUDA_API_PER_THREAD_DEFAULT_STREAM"});
}

} // namespace nvplus
