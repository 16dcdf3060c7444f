// Code that the compilers of its day accepted. The compiler's own words explain it, so there is only a cure.
#include "Advice/Case.h"
#include "Options/Quoting.h"

namespace nvplus {

void oldLanguage(Case &c) {
  const optional<OnceTolerated> tolerated = c.context.seeksCures ? c.tolerance() : std::nullopt;
  // A function that is called without its header gets that header.
  if (!tolerated || c.fact<UndeclaredName>())
    return;
  const string &flag = tolerated->flag;
  if (!flag.empty())
    c.offerCure({.kind = Cure::OfOldHabit,
                 .text = fmt::format("compiled with `{}`, for code that older compilers accepted", flag),
                 .added = c.context.kind == Context::Nvcc ? forHostCompiler(flag) : Words{flag}});
  else if (!c.context.invocation.has(Opt::Std))
    c.offerCure({.kind = Cure::OfOldHabit,
                 .text = "compiled as C++14, which was the default, for code that is no C++17",
                 .added = {c.context.kind == Context::Nvcc ? "-std=c++14" : "-std=gnu++14"}});
}

} // namespace nvplus
