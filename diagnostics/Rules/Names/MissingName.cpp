// A name of CUDA's that the compiler does not know.
#include "Advice/Unavailable.h"

namespace nvplus {

/// The table's name for one that may stand behind an alias or a using directive.
static string nameInTable(Context &context, const string &name) {
  if (name == "nvcuda")
    return "nvcuda::wmma";
  if (findName(name))
    return name;
  if (name.starts_with("wmma::"))
    return "nvcuda::" + name;
  if (contains(name, "::"))
    return resolveAlias(context, string(before(name, "::"))) + "::" + string(after(name, "::"));
  for (const NameHistory &history : findInNamespaces(name))
    if (sourcesUseNamespace(context, history.name.substr(0, history.name.rfind("::"))))
      return history.name;
  return name;
}

/// A function that both half types have is unknown, in sources that use bfloat16 alone.
static void explainForBfloat16(Case &c, const string &function) {
  const auto isUsed = [&](const string &type) {
    return sourcesMention(c.context, type) || sourcesMention(c.context, type.substr(2));
  };
  for (const string type : {"__nv_bfloat16", "__nv_bfloat162"}) {
    const string overload = fmt::format("{}({})", function, type);
    if (findName(overload) && isUsed(type) && !isUsed("__half") && !isUsed("__half2"))
      return explainUnavailable(c, overload, fmt::format("`{}` for `{}`", function, type));
  }
}

/// The message names at most the namespace, so the line has to tell what in it is wanted.
static void explainNameOnLine(Case &c) {
  const Token *marked = c.markedToken();
  for (const WrittenName &written : namesIn(c.line())) {
    const bool isMarked = marked >= &written.tokens.front() && marked <= &written.tokens.back();
    if (marked && !isMarked)
      continue;
    const string name = nameInTable(c.context, written.text);
    if (contains(name, "::") || name == "cooperative_groups")
      explainUnavailable(c, name, fmt::format("`{}`", name));
    if (c.isExplained())
      return;
  }
}

void missingName(Case &c) {
  const auto *missing = c.fact<UndeclaredName>();
  // nvcc has written that code, with all the headers that it needs.
  if (c.reportedAt().file.ends_with(".stub.c"))
    return;
  if (!c.isError() || (!missing && !c.fact<UnknownScope>()))
    return;
  if (!missing || isOneOf(missing->name, {"thrust", "cub", "cooperative_groups"}))
    return explainNameOnLine(c);
  const string name = nameInTable(c.context, missing->name);
  explainForBfloat16(c, name);
  if (!c.isExplained())
    explainUnavailable(c, name, fmt::format("`{}`", name));
}

} // namespace nvplus
