// An error that no rule explains, and that may depend on the toolchain.
#include "Advice/Experiments.h"

namespace nvplus {

static bool hasNewerSyntax(Case &c) {
  const Tokens line = c.line();
  const auto isKeyword = [](const Token &token) {
    return isOneOf(token.text, {"concept", "requires", "consteval", "constinit", "co_await", "char8_t", "constexpr",
                                "auto", "register", "throw"});
  };
  return std::any_of(line.begin(), line.end(), isKeyword) || findTokens(line, {"<", "=", ">"}) != npos ||
         findTokens(line, {".", ".", ".", ")"}) != npos || findTokens(line, {"using", "enum"}) != npos;
}

static bool hasCudaConstruct(Case &c) {
  const Tokens line = c.line();
  return std::any_of(line.begin(), line.end(), [](const Token &token) {
    return startsWithAny(token.text, {"__", "<<<", "cu", "atomic"}) ||
           isOneOf(token.text, {"asm", "fragment", "thrust", "cg"});
  });
}

/// A slip in the user's own code, which no setting can cure.
static bool isPlainMistake(Case &c) {
  if (!c.context.isUserFile(c.reportedAt().file))
    return false;
  if (const auto *missing = c.fact<UndeclaredName>())
    return !startsWithAny(missing->name, {"std::", "cuda::", "__builtin", "__nv_"}) && !hasNewerSyntax(c);
  if (c.fact<SyntaxError>())
    return !hasNewerSyntax(c);
  return c.fact<WrongArguments>() || c.fact<WrongValue>() || c.fact<NoConversion>() || c.fact<NoOperator>() ||
         c.fact<NoOverload>();
}

void tryOtherSettings(Case &c) {
  const bool isOfCompile = c.tool() == Tool::FrontEnd || c.tool() == Tool::Host || c.tool() == Tool::Ptxas;
  if (!isOfCompile || !c.isError() || c.context.kind != Context::Nvcc || !c.context.mayTry() ||
      c.fact<MissingHeader>() || !c.source().ends_with(".cu") || (!c.isFirstError() && !c.context.isThorough) ||
      isPlainMistake(c))
    return;
  const HostOpinion opinion = c.tool() == Tool::Ptxas ? HostOpinion::None : c.askHostCompiler();
  // What the host compiler rejects too is no fault of nvcc's, unless it is CUDA.
  const bool isPlainCxx =
      opinion == HostOpinion::RejectsLine && !hasCudaConstruct(c) && c.context.isUserFile(c.reportedAt().file);
  const bool mayBeDialect = !isPlainCxx || hasNewerSyntax(c) || hasToken(c.line(), "std") || c.fact<UndeclaredName>();
  vector<bool (*)(Case &)> kinds;
  if (c.tool() != Tool::Ptxas && (mayBeDialect || c.context.isThorough))
    kinds.push_back(tryDialects);
  if (!isPlainCxx || c.context.isThorough)
    kinds.insert(kinds.end(), {tryTargets, trySwitches, tryToolkits, tryHostCompilers});
  for (const auto tryKind : kinds)
    if (tryKind(c) && !c.context.isThorough)
      break;
  if (!c.hasAdvice())
    return;
  c.keepHeadline("NV0723");
  if (opinion == HostOpinion::AcceptsFile)
    c.note("the host compiler alone accepts this file");
}

} // namespace nvplus
