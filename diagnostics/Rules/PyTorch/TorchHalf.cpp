// PyTorch's half types are classes of its own, and CUDA's functions know only CUDA's.
#include "Advice/Edits.h"

namespace nvplus {

/// CUDA's type with the same bits; empty if the text names none of PyTorch's.
static string counterpartOfTorchType(string_view types) {
  if (containsAny(types, {"c10::Half", "at::Half"}))
    return "__half";
  return containsAny(types, {"c10::BFloat16", "at::BFloat16"}) ? "__nv_bfloat16" : "";
}

static void explainAtomicOnTorchHalf(Case &c, const NoOverload &call) {
  c.report("NV0604", fmt::format("`atomicAdd` has no overload for PyTorch's `{}` on any architecture",
                                 bareType(call.argumentTypes[0])));
  const size_t at = findTokens(c.line(), {"atomicAdd"});
  vector<Replacement> edits;
  if (at != npos)
    edits = {includeAtTop(c, "ATen/cuda/Atomic.cuh"), replace(c.line().subspan(at, 1), c.place().file, "gpuAtomicAdd")};
  c.suggestEdits("call `gpuAtomicAdd` from <ATen/cuda/Atomic.cuh>, which takes all of PyTorch's types", edits,
                 Claim::Cures);
  // For old extensions, that header has overloads of `atomicAdd` too.
  c.offerCure({.kind = Cure::OfSources,
               .text = "included <ATen/cuda/Atomic.cuh>",
               .added = {"-include", "ATen/cuda/Atomic.cuh"}});
}

static void explainTorchHalfArguments(Case &c, const NoOverload &call, const string &counterpart) {
  c.report("NV0604",
           fmt::format("`{}` takes CUDA's `{}`, and PyTorch's half type is another class", call.function, counterpart));
  vector<Replacement> edits;
  const optional<vector<Tokens>> arguments = argumentsOfCall(c.line(), afterLast(call.function, "::"));
  for (size_t index = 0; arguments && index < std::min(arguments->size(), call.argumentTypes.size()); ++index)
    if (const string &type = call.argumentTypes[index]; !counterpartOfTorchType(type).empty() && !contains(type, "*"))
      append(edits, wrap(c, (*arguments)[index], fmt::format("static_cast<{}>(", counterpart)));
  // In a template, that cast would round the other types too.
  if (c.isInstantiatedByUser())
    return c.advise(fmt::format(
        "convert the values to `float`, or add an overload for this type that casts them to `{}`", counterpart));
  c.suggestEdits(fmt::format("cast the values with `static_cast<{}>`", counterpart), edits, Claim::Cures);
}

void torchHalf(Case &c) {
  if (const auto *call = c.fact<NoOverload>()) {
    const string counterpart = counterpartOfTorchType(join(call->argumentTypes));
    if (!counterpart.empty() && call->function == "atomicAdd")
      explainAtomicOnTorchHalf(c, *call);
    else if (!counterpart.empty() && call->function.starts_with("__") && findName(call->function))
      explainTorchHalfArguments(c, *call, counterpart);
    return;
  }
  if (const auto *missing = c.fact<UndefinedSymbol>();
      missing && containsAny(missing->symbol, {"data_ptr<__half>", "data_ptr<__nv_bfloat16>"})) {
    c.report("NV0604", "`data_ptr` exists only for PyTorch's own types");
    return c.advise("write `reinterpret_cast<__half *>(tensor.data_ptr<at::Half>())`, or the same with `at::BFloat16`");
  }
  string types;
  if (const auto *wrong = c.fact<WrongArguments>())
    types = wrong->given + " " + wrong->wanted;
  else if (const auto *choice = c.fact<AmbiguousChoice>())
    types = join(choice->types);
  else if (const auto *operation = c.fact<NoOperator>())
    types = join(operation->operandTypes);
  const string counterpart = counterpartOfTorchType(types);
  if (counterpart.empty() || (!containsWord(types, counterpart) && !containsWord(types, counterpart.substr(2))))
    return;
  c.report("NV0604",
           fmt::format("PyTorch's half type and CUDA's `{}` are two classes with the same bits", counterpart));
  c.advise(contains(types, "*") ? "cast the pointer with `reinterpret_cast`"
                                : "convert one value to the other's type with `static_cast`");
}

} // namespace nvplus
