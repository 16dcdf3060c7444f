// How the compilers word the mistakes that people make in kernels every day.
#include "Facts/Symbols.h"
#include "Facts/Wordings.h"
#include "Support/Pattern.h"

namespace nvplus {

static Fact readAsmFault(const string &text) {
  if (const auto fields = scanFields(text, {"asm operand type size({bytes}) does not match{}constraint '{letter}'"}))
    return AsmOperandFault{AsmOperandFault::WrongSize, (*fields)["letter"], toNumber((*fields)["bytes"]).value_or(0)};
  if (text.starts_with("an asm operand must have scalar type"))
    return AsmOperandFault{AsmOperandFault::NotScalar};
  if (text.starts_with("an asm operand must be an integral constant"))
    return AsmOperandFault{AsmOperandFault::NotConstant};
  if (text.starts_with("an asm output operand must have one of"))
    return AsmOperandFault{AsmOperandFault::OutputWithoutModifier};
  return {};
}

Fact readMistakeFact(const Message &message) {
  const string &text = message.text;
  if (scanFields(text, {R"(nontype "{}" is not a type name)", "need 'typename' before", "missing 'typename' prior"}))
    return MissingTypename{};
  if (scanFields(text, {"incomplete type is not allowed", R"(incomplete type "{}wmma::fragment<)"}))
    return IncompleteType{string(before(after(text, "\""), "\""))};
  if (text.starts_with("a host function call cannot be configured"))
    return HostFunctionLaunched{};
  if (text.starts_with("no instance of function template"))
    return NoTemplateInstance{};
  if (const auto fields = scanFields(text, {R"(ambiguous "?" operation: {}"{second}"{}"{third}")"}))
    return AmbiguousChoice{{(*fields)["second"], (*fields)["third"]}};
  if (const auto fields = scanFields(text, {R"("{name}" is ambiguous)", "reference to '{name}' is ambiguous"}))
    return AmbiguousName{(*fields)["name"]};
  return readAsmFault(text);
}

} // namespace nvplus
