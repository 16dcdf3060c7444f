// `thrust::unary_function` or `binary_function` as the one base of a struct.
#include "Advice/Cures.h"
#include "Advice/Legacy.h"
#include "Advice/Toolkits.h"

namespace nvplus {

/// Takes the base out, and declares the types that it held.
static vector<Replacement> editsWithoutBase(Case &c, const string &base) {
  const Tokens code = c.context.sourceFile(c.place().file).code();
  size_t name = findTokens(code, {"thrust", "::", base, "<"});
  while (name != npos && code[name].line != c.place().line)
    name = findTokens(code, {"thrust", "::", base, "<"}, name + 1);
  const size_t close = name == npos ? npos : closerOf(code, name + 3);
  const size_t colon = textAt(code, name - 1) == "public" ? name - 2 : name - 1;
  if (close == npos || textAt(code, colon) != ":" || textAt(code, close + 1) != "{" ||
      code[colon].line != code[close].line)
    return {};
  const Words members = base == "unary_function" ? Words{"argument_type", "result_type"}
                                                 : Words{"first_argument_type", "second_argument_type", "result_type"};
  const vector<Tokens> types = splitAtCommas(code.subspan(name + 4, close - name - 4));
  if (types.size() != members.size())
    return {};
  const bool isClass = textAt(code, colon - 2) == "class";
  string declarations = isClass ? " public:" : "";
  for (size_t index = 0; index < types.size(); ++index)
    declarations += fmt::format(" typedef {} {};", spellingOf(types[index]), members[index]);
  return {replace(code.subspan(colon, close + 1 - colon), c.place().file, ""),
          insertAfter(code[close + 1], c.place().file, declarations + (isClass ? " private:" : ""))};
}

void removedBaseClass(Case &c) {
  if (!c.isError() || c.context.cudaVersion() < Version{13, 0} || c.context.madeRepair(legacyRepair))
    return;
  for (const string base : {"unary_function", "binary_function"}) {
    const auto *missing = c.fact<UndeclaredName>();
    const bool isAboutIt = c.fact<UnknownScope>() || (missing && missing->name == "thrust::" + base);
    const vector<Replacement> edits = isAboutIt ? editsWithoutBase(c, base) : vector<Replacement>();
    if (edits.empty())
      continue;
    c.report("NV0104", fmt::format("`thrust::{}` was removed in CUDA 13.0", base));
    c.pointAt(base);
    c.suggestEdits("delete this base class, and declare its typedefs such as `result_type` yourself", edits,
                   Claim::KeepsMeaning);
    c.offerCure(cureOfRemoved(c, Cure::CudaNames, "thrust::" + base));
    return suggestLegacy(c);
  }
}

} // namespace nvplus
