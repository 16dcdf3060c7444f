// `tensor.type()` where a `ScalarType` is wanted, as in the AT_DISPATCH macros.
#include "Advice/Case.h"

namespace nvplus {

void tensorType(Case &c) {
  string types;
  if (const auto *conversion = c.fact<NoConversion>())
    types = conversion->from + conversion->to;
  else if (const auto *wrong = c.fact<WrongArguments>())
    types = wrong->given + wrong->wanted;
  if (!contains(types, "DeprecatedTypeProperties") || !contains(types, "ScalarType"))
    return;
  c.report("NV0603", "this PyTorch no longer takes `.type()` where it wants a `ScalarType`");
  c.offerCure({.kind = Cure::OfSources,
               .text = "let PyTorch's dispatch macros take `.type()`",
               .names = Cure::TorchNames,
               .sign = "type ( ) , \""});
  // A macro's error is put at its last line, or its first.
  const Tokens code = c.context.sourceFile(c.place().file).code();
  vector<Replacement> edits;
  for (size_t at = findTokens(code, {"type", "(", ")", ","}); at != npos;
       at = findTokens(code, {"type", "(", ")", ","}, at + 1)) {
    constexpr size_t longestOperand = 8;
    const Tokens lead = code.subspan(at - std::min(at, longestOperand), std::min(at, longestOperand));
    if (std::any_of(lead.begin(), lead.end(), [](const Token &each) { return contains(each.text, "DISPATCH"); }))
      edits.push_back(replace(code.subspan(at, 1), c.place().file, "scalar_type"));
  }
  c.suggestEdits("write `.scalar_type()`, which older versions have too", edits, Claim::KeepsMeaning);
}

} // namespace nvplus
