// `__half` and `__nv_bfloat16` are classes, which shows in places where `float` just works.
#include "Rules/Advice.h"
#include "Rules/Families.h"

namespace nvplus {

void halfOperatorsOff(Case &c) {
  const string text = c.message.fullText();
  const bool isOperator = c.match({"no operator \"", "more than one operator \""}) && !c.match({"no operator \"=\""});
  if (!isOperator &&
      !c.match({"no operator \"=\"", "no suitable conversion function from", "no suitable constructor exists",
                "no suitable user-defined conversion", "more than one conversion function from"}))
    return;
  const bool isPair = containsAny(text, {"half2", "bfloat162"});
  const string type = contains(text, "nv_bfloat16")                      ? (isPair ? "BFLOAT162" : "BFLOAT16")
                      : containsAny(text, {"__half", " half", "\"half"}) ? (isPair ? "HALF2" : "HALF")
                                                                         : "";
  const bool needsOperators = isOperator || c.mentions({"to a built-in type"});
  const string macro = fmt::format("__CUDA_NO_{}_{}__", type, needsOperators ? "OPERATORS" : "CONVERSIONS");
  const Words flags = {"-U" + macro};
  if (type.empty() || !c.context.invocation.defines(macro) ||
      c.attempt({Trial::DeviceFrontEnd, flags}) == Verdict::Refuted)
    return;
  c.report("NV0108", fmt::format("`-D{}` switches off the {} that this line needs", macro,
                                 needsOperators ? "operators" : "conversions"));
  c.note("PyTorch's extension builder passes that flag, among others");
  adviseFlag(c, flags, Trial::DeviceFrontEnd, "overloads for PyTorch's own half type may then become ambiguous");
  c.help(needsOperators             ? "or call the functions instead: `__hadd`, `__hmul`, `__hlt` and their kin"
         : type.starts_with("HALF") ? "or convert explicitly, with `__half2float` and `__float2half`"
                                    : "or convert explicitly, with `__bfloat162float` and `__float2bfloat16`");
  c.group = macro;
}

/// CUDA 11 names no type in its warning, so the declaration of a name in the argument has to.
static string halfTypeOf(Case &c, string_view argument) {
  const Words names = namesIn(argument);
  if (names.empty() || contains(argument, "("))
    return "";
  const Words &lines = c.context.linesOf(c.diagnostic.location.file);
  for (size_t number = std::min<size_t>(c.diagnostic.location.line, lines.size()); number-- > 0;) {
    const Words words = namesIn(replaceAll(replaceAll(lines[number], "__restrict__", ""), "const", ""));
    for (size_t at = 1; at < words.size(); ++at)
      if (words[at] == names[0] && isOneOf(words[at - 1], {"half", "__half", "nv_bfloat16", "__nv_bfloat16"}))
        return words[at - 1];
  }
  return "";
}

void halfInPrintf(Case &c) {
  if (!c.mentions({"passed through ellipsis", "incompatible with corresponding format string"}) ||
      !contains(c.line(), "printf"))
    return;
  const string &line = c.diagnostic.sourceLine;
  const bool isNamed =
      c.runMentions({"has type \"__half\"", "has type \"const __half\"", "has type \"half\"", "bfloat16\""});
  string type = !isNamed ? "" : c.runMentions({"bfloat16\""}) ? "bfloat16" : "half";
  vector<Span> culprits;
  for (const Span &span : argumentsOfCall(line, "printf")) {
    const string declared = halfTypeOf(c, string_view(line).substr(span.start, span.end - span.start));
    const bool isMarked = c.message.caret && placeIn({}, line, span.start).column == c.diagnostic.location.column;
    if (!declared.empty() || (isNamed && isMarked))
      culprits.push_back(span);
    type = declared.empty() ? type : declared;
  }
  if (type.empty())
    return;
  const bool isHalf = contains(type, "half");
  const string converter = isHalf ? "__half2float" : "__bfloat162float";
  c.report("NV0801", fmt::format("`printf` prints garbage for a `{}`", isHalf ? "__half" : "__nv_bfloat16"));
  c.note("`%f` reads a `double`, and a class is not converted to one on its way");
  vector<Replacement> wrapping;
  for (const Span &span : culprits)
    append(wrapping, {{placeIn(c.diagnostic.location, line, span.start), 0, converter + "("},
                      {placeIn(c.diagnostic.location, line, span.end), 0, ")"}});
  if (!culprits.empty())
    moveTo(c.diagnostic, wrapping[0].start, c.context);
  c.fix(fmt::format("pass it through `{}`", converter), wrapping);
  c.absorbSameLine();
}

} // namespace nvplus
