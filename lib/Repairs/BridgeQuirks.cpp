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
       R"(static (constexpr [a-z_]+[[:space:]]+operator\(\)( \[\[[a-z_]+\]\])? ?\([^()]*\)))",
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
  };
  return quirks;
}

} // namespace nvplus
