#include "Repairs/BridgeQuirks.h"

#include "Support/Pattern.h"

namespace nvplus {

bool Quirk::mayBeIn(string_view header) const {
  for (size_t at = header.find(trigger); at != npos; at = header.find(trigger, at + 1)) {
    const size_t start = at - std::min(at, reach);
    if (!reach || !search(header.substr(start, at + trigger.size() - start), expression).empty())
      return true;
  }
  return false;
}

const vector<Quirk> &standardLibraryQuirks() {
  static const vector<Quirk> quirks = {
      {"extension before using", {}, "__extension__", "__extension__([[:space:]]+using )", R"(\1)"},
      {"explicit this",
       {},
       "define _GLIBCXX_EXPLICIT_THIS_PARAMETER",
       "define _GLIBCXX_EXPLICIT_THIS_PARAMETER.*",
       "undef _GLIBCXX_EXPLICIT_THIS_PARAMETER"},
      {"static call operator",
       {},
       "static operator()",
       R"(static (constexpr [A-Za-z_&]+[[:space:]]+operator\(\)( \[\[[a-z_]+\]\])? ?\([^()]*\)))",
       R"(\1 const)"},
      {"__builtin_popcountg",
       {},
       "__builtin_popcountg(sizeof",
       R"(__builtin_popcountg\(sizeof)",
       "__builtin_popcountll(sizeof"},
      // The toolkit's headers define __noinline__ as a macro.
      {"", {12, 0}, "__noinline__", R"(__attribute__\(\(__noinline__)", "__attribute__((noinline"},
      // gcc's extension for the address behind a member pointer. libstdc++ does without it under clang, too.
      {"",
       {12, 0},
       "&time_get::do_get",
       R"(\(void\*\)\(this->\*\(&time_get::do_get\)\) == \(void\*\)\(&time_get::do_get\))",
       "false"},
      // A variable template's default argument is printed with another template's parameter in it.
      {"",
       {12, 0},
       "__usable_key<decltype",
       R"(__usable_key<decltype\(([a-z_]+)\)>)",
       R"(__usable_key<decltype(\1), remove_reference_t<decltype(\1)>>)"},
      {"", {12, 0}, "__is_key_type<pair", R"(__is_key_type<(pair<const _Args&\.\.\.>)>)", R"(__is_key_type<\1, \1>)"},
      // A union's own name is printed with `typename`, which gcc 15 takes for `class`. Without these defaulted
      // members, the union is as it was in gcc 14.
      {"",
       {12, 0},
       "_Storage(const _Storage&)",
       R"(_Storage(& operator=)?\((const _Storage&|_Storage&&)\) = default;)",
       ""},
      // The attribute is printed after `friend`, where gcc refuses it. It serves a warning only.
      {"",
       {11, 8},
       "friend",
       R"((_GLIBCXX_NODISCARD|\[\[(__)?nodiscard[^]]*\]\])([[:space:]]+((template<[^>]*>|__attribute__[^;{[:space:]]*|constexpr)[[:space:]]+)*friend))",
       R"(\3)",
       160},
      // The same for an attribute that has to stay. gcc takes its own spelling there.
      {"",
       {11, 8},
       "[[__noreturn__]]",
       R"(\[\[__noreturn__\]\]([[:space:]]+friend))",
       R"(__attribute__((__noreturn__))\1)"},
      // `signed __int128` is printed as `signed __int128_t`.
      {"", {11, 8}, "_GLIBCXX_TO_CHARS(signed __", R"(_GLIBCXX_TO_CHARS\(signed __)", "_GLIBCXX_TO_CHARS(__"},
      // A noexcept clause cannot see members that are declared later, unless their class is dependent.
      {"",
       {11, 8},
       "noexcept(_S_nothrow_construct<",
       R"(noexcept\((_S_nothrow_(construct|destroy)<))",
       R"(noexcept(allocator_traits<__type_identity_t<_Alloc>>::template \1)"},
      // A member alias that does not depend on its template is printed as that of another instance.
      {"",
       {12, 2},
       "struct __to_chars_unsigned_type",
       R"(using _UInts = (_List<([^;]|[[:space:]])*);([[:space:]]+)using type = typename __select<sizeof\(_Tp\), _UInts>)",
       R"(using type = typename __select<sizeof(_Tp), \1\3>)"},
      // A friend's trailing return type that names its parameters is printed as `__T0`.
      {"",
       {12, 6},
       "__normal_iterator<_Iter, _Container>& __rhs",
       R"((__normal_iterator<_Iter, _Container>& __rhs\) noexcept[[:space:]]+->) decltype\(__lhs\.base\(\) - __rhs\.base\(\)\))",
       R"(\1 decltype(std::declval<const _Iterator&>() - std::declval<const _Iter&>()))"},
      // A friend template's `requires` cannot see its class's parameters. The return type takes over the test.
      {"",
       {13, 1},
       "{ __lhs.base() == __rhs.base() } ->",
       R"(bool([[:space:]]+operator==\(const __normal_iterator& __lhs,[[:space:]]+const __normal_iterator<_Iter, _Container>& __rhs\)[[:space:]]+noexcept.*[[:space:]]+)requires requires \{([[:space:]]+)\{ __lhs\.base\(\) == __rhs\.base\(\) \} -> std::convertible_to<bool>;([[:space:]]+)\})",
       R"(std::enable_if_t<std::is_convertible_v<decltype(std::declval<const _Iterator&>() == std::declval<const _Iter&>()), bool>, bool>\1\2\3)"},
      // The same for `<=>`, whose return type makes that test already.
      {"",
       {13, 1},
       "__synth3way_t<_Iterator, _Iter>",
       R"(requires requires \{([[:space:]]+)std::__detail::__synth3way\(__lhs\.base\(\), __rhs\.base\(\)\);([[:space:]]+)\})",
       R"(\1\2)"},
      // A discarded loop is not skipped to its end, unless it stands in braces.
      {"",
       {12, 4},
       "__valarray_destroy_elements(_Tp*",
       R"((if _GLIBCXX_CONSTEXPR .*)([[:space:]]+while \(__b != __e\)[[:space:]]+\{[[:space:]]+__b->~_Tp\(\);[[:space:]]+\+\+__b;[[:space:]]+\}))",
       R"(\1 {\2 })"},
      // A specialisation outside its namespace is printed without the namespace.
      {"",
       {12, 2},
       "bool __detail::__is_subrange<",
       R"((template<[^>]*>[[:space:]]+inline constexpr bool )__detail::(__is_subrange<.*;))",
       R"(namespace __detail { \1\2 })"},
      // The call of a `consteval` constructor from another is refused. This one has no other caller.
      {"", {12, 6}, "_Checking_scanner(", R"(consteval([[:space:]]+_Checking_scanner\())", R"(constexpr\1)"},
      // A concept finds a function only by its arguments. The first test keeps a user's `to_chars` out.
      {"",
       {12, 1},
       "{ __format::to_chars(__p,",
       R"(\{ __format::(to_chars\(__p,))",
       R"({ requires is_arithmetic_v<_Tp>; \1)"},
      // A subrange cannot be made of two iterators. These are a string_view's, so that serves as well.
      {"",
       {12, 1},
       "_Utf32_view<ranges::subrange<iterator>>",
       R"(_Utf32_view<ranges::subrange<iterator>> __uv\(\{__first, __last\}\))",
       "_Utf32_view<basic_string_view<_CharT>> __uv(basic_string_view<_CharT>(__first, __last - __first))"},
  };
  return quirks;
}

} // namespace nvplus
