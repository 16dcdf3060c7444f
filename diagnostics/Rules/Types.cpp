// Types that CUDA's functions and operators do not take on any architecture.
#include "Rules/Families.h"

namespace nvplus {

static string operandTypes(const Case &c) { return string(before(after(c.message.fullText(), " types are: "), "; ")); }

void atomicOfOtherType(Case &c) {
  const auto call = c.match({R"(no instance of overloaded function "atomic{}")"});
  if (!call)
    return;
  const string types = operandTypes(c), function = "atomic" + (*call)[0];
  string_view target = before(types, ",");
  if (!findName(function) || !consume(target, "(") || !target.ends_with(" *"))
    return;
  target.remove_suffix(2);
  consume(target, "std::");
  const bool isOrdering = startsWithAny(function, {"atomicMin", "atomicMax"});
  const bool isSigned = isOneOf(target, {"long", "int64_t", "ptrdiff_t"}) || (target == "long long" && !isOrdering);
  const bool isWide = isSigned || isOneOf(target, {"unsigned long", "uint64_t", "size_t"});
  if (isWide ? startsWithAny(function, {"atomicSub", "atomicInc", "atomicDec"})
             : !isOrdering || !isOneOf(target, {"float", "double"}))
    return;
  c.report("NV0110", fmt::format("`{}` does not exist for `{}`", function, target));
  if (isWide)
    c.help(fmt::format("cast the address with `reinterpret_cast<{0} *>` and the value to `{0}`, which has the same "
                       "size and gives the same bits",
                       isSigned && isOrdering ? "long long" : "unsigned long long"));
  else
    c.help("write a loop around `atomicCAS` on the value's bits; if no value is negative or NaN, the integer function "
           "on those bits gives the same result");
  c.group = fmt::format("{}({})", function, target);
}

void vectorArithmetic(Case &c) {
  const auto operation = c.match({R"(no operator "{}" matches)"});
  if (!operation)
    return;
  Words names = namesIn(operandTypes(c));
  std::erase(names, "const");
  const auto isVector = [](const string &name) {
    return name.size() > 3 && isOneOf(name.substr(name.size() - 1), {"2", "3", "4"}) &&
           isOneOf(name.substr(0, name.size() - 1),
                   {"float", "double", "int", "uint", "char", "uchar", "short", "ushort"});
  };
  const auto vector = std::find_if(names.begin(), names.end(), isVector);
  if (vector == names.end() || !isOneOf((*operation)[0], {"+", "-", "*", "/", "+=", "-=", "*=", "/="}) ||
      findMention(c.context, "operator"))
    return;
  c.report("NV0111", fmt::format("CUDA's `{}` has no `operator{}`", *vector, (*operation)[0]));
  c.help("work on `.x`, `.y` and the other members, or define the operator; helper_math.h in NVIDIA's cuda-samples has "
         "the common ones");
  c.group = *vector;
}

void devicePointerAsRaw(Case &c) {
  const auto types = c.match({R"(no suitable conversion function from "{}" to "{}" exists)"});
  if (!types || !(*types)[1].ends_with('*') || !contains((*types)[0], "thrust::") ||
      !contains((*types)[0], "device_ptr<") || containsAny((*types)[0], {"iterator", "reference"}))
    return;
  c.report("NV0602", fmt::format("a `thrust::device_ptr` is given where `{}` is needed", (*types)[1]));
  c.help("unwrap it, as in `thrust::raw_pointer_cast(values.data())`; the result points to device memory");
}

} // namespace nvplus
