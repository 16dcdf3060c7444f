// An operand of inline PTX that does not fit its constraint.
#include "Advice/Edits.h"

namespace nvplus {

namespace {

struct PtxOperand {
  const Token *constraint;
  Tokens value;

  bool isOutput() const { return containsAny(constraint->text, {"=", "+"}); }
};

} // namespace

/// Those on the line whose constraint ends in this text: the marked one alone, or else the likeliest first.
static vector<PtxOperand> suspectOperands(Case &c, const string &ending) {
  const Tokens line = c.line();
  const Token *marked = c.markedToken();
  vector<PtxOperand> operands;
  for (size_t at = 0; at + 1 < line.size(); ++at) {
    const size_t close = line[at + 1].text == "(" ? closerOf(line, at + 1) : npos;
    if (line[at].kind != Lexeme::Literal || !line[at].text.ends_with(ending + "\"") || close == npos || close == at + 2)
      continue;
    const PtxOperand operand{&line[at], line.subspan(at + 2, close - at - 2)};
    if (marked >= &line[at] && marked <= &line[close])
      return {operand};
    operands.push_back(operand);
  }
  std::stable_partition(operands.begin(), operands.end(), [](const PtxOperand &each) { return !each.isOutput(); });
  std::stable_partition(operands.begin(), operands.end(),
                        [](const PtxOperand &each) { return each.value[0].text == "&"; });
  return operands;
}

/// Whether the statement's instructions take an address in shared memory.
static bool addressesSharedMemory(Case &c) {
  constexpr unsigned mostLines = 8;
  string text = spellingOf(c.line());
  for (unsigned back = 1; back < std::min(mostLines, c.place().line) && !containsWord(text, "asm"); ++back)
    text += c.context.lineAt({c.place().file, c.place().line - back});
  return containsAny(text, {".shared", "ldmatrix", "mbarrier"});
}

static void suggestForOneOperand(Case &c, const vector<PtxOperand> &operands, const string &advice,
                                 const std::function<vector<Replacement>(const PtxOperand &)> &edit) {
  for (const PtxOperand &operand : operands)
    if (const vector<Replacement> edits = edit(operand);
        operands.size() == 1 || c.test({.edits = edits}) == Verdict::Cleared)
      return c.suggestEdits(advice, edits, Claim::Judgement);
  c.advise(advice);
}

static void explainOperandSize(Case &c, const AsmOperandFault &fault) {
  static const std::map<string, unsigned> sizes = {{"h", 2}, {"r", 4}, {"f", 4}, {"l", 8}, {"d", 8}};
  const string &letter = fault.constraint;
  if (!sizes.contains(letter))
    return;
  const bool takesFloat = isOneOf(letter, {"f", "d"}), hasRightSize = sizes.at(letter) == fault.bytes;
  c.report("NV0116", fmt::format("the constraint \"{}\" takes {} of {} bits, and this operand {}", letter,
                                 takesFloat ? "a floating-point value" : "an integer", 8 * sizes.at(letter),
                                 hasRightSize ? "is none" : fmt::format("has {}", 8 * fault.bytes)));
  const vector<PtxOperand> operands = suspectOperands(c, letter);
  if (letter == "r" && fault.bytes == 8 && addressesSharedMemory(c))
    return suggestForOneOperand(
        c, operands,
        "if it is a pointer to shared memory, pass `static_cast<unsigned>(__cvta_generic_to_shared(pointer))`",
        [&](const PtxOperand &each) {
          return wrap(c, each.value, "static_cast<unsigned>(__cvta_generic_to_shared(", "))");
        });

  const bool isFloat = takesFloat != hasRightSize;
  string fitting;
  for (const auto &[other, size] : sizes)
    if (size == fault.bytes && isOneOf(other, {"f", "d"}) == isFloat)
      fitting = other;
  if (!fitting.empty())
    suggestForOneOperand(c, operands, fmt::format("if the instruction takes that type, use \"{}\"", fitting),
                         [&](const PtxOperand &each) {
                           return vector{replace({each.constraint, 1}, c.place().file,
                                                 replaceAll(each.constraint->text, letter, fitting))};
                         });
  c.advise("or convert the value to the type that the instruction takes");
}

void asmOperand(Case &c) {
  const auto *fault = c.fact<AsmOperandFault>();
  if (!fault)
    return;
  switch (fault->kind) {
  case AsmOperandFault::WrongSize:
    return explainOperandSize(c, *fault);
  case AsmOperandFault::NotScalar:
    c.report("NV0116", "an operand of inline PTX has to be a number or a pointer, and this one is a class");
    return c.advise("pass its bits: `__half_as_ushort(x)` for \"h\", or `reinterpret_cast<unsigned &>(x)` for \"r\" "
                    "and a `__half2`");
  case AsmOperandFault::NotConstant:
    c.report("NV0116", "the constraint \"n\" takes a value that is known at compile time");
    return c.advise(
        "make the value a template parameter or `constexpr`; or, if the instruction takes a register there, use \"r\"");
  case AsmOperandFault::OutputWithoutModifier:
    c.report("NV0116", "the operands after the first `:` are outputs, and need a `=` or `+`");
    return c.advise("write \"=r\" for an output; if these are inputs, put `::` before them");
  }
}

} // namespace nvplus
