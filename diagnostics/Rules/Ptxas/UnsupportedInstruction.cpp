// A PTX instruction that the target lacks.
#include "Advice/Targets.h"
#include "Advice/Toolkits.h"
#include "Knowledge/Curated.h"

namespace nvplus {

/// `mma` for `mma with .bf16`, and `tanh` for `.tanh`.
static string mnemonicOf(string_view instruction) {
  consume(instruction, ".");
  return string(before(instruction, " "));
}

/// The target with a suffix that has the instruction: that of the same GPU, if there is one.
static optional<Architecture> targetWithInstruction(Case &c, const InstructionNotOnTarget &fault) {
  const Architecture sameGpu{fault.target.number, 'a'};
  const vector<Architecture> known = targetsWithInstruction(fault.instruction);
  if (sameGpu != fault.target && has(known, sameGpu))
    return sameGpu;
  // A feature such as `.block_scale` is a part of several instructions, which the table does not tell apart.
  if (!known.empty() && !fault.instruction.starts_with('.'))
    return known.front();
  const bool works = has(c.context.supportedArchitectures(), sameGpu) &&
                     c.test(changeOfTarget(sameGpu, {fault.target})) == Verdict::Cleared;
  return works ? optional(sameGpu) : std::nullopt;
}

void unsupportedInstruction(Case &c) {
  string instruction;
  vector<Architecture> failing;
  optional<Architecture> wanted;
  if (const auto *newer = c.fact<InstructionNeedsTarget>()) {
    instruction = newer->instruction;
    failing = targetsBelow(c.context, newer->lowest.number);
    wanted = newer->lowest.suffix ? newer->lowest : lowestSupported(c.context, newer->lowest.number);
    c.report("NV0504", fmt::format("the instruction `{}` needs {} or newer{}", instruction, newer->lowest.name(),
                                   butTheTargetIs(failing)));
  } else if (const auto *specific = c.fact<InstructionNotOnTarget>()) {
    instruction = specific->instruction;
    failing = {specific->target};
    wanted = targetWithInstruction(c, *specific);
    if (wanted && wanted->number == specific->target.number)
      c.report("NV0504",
               fmt::format("the instruction `{}` needs {}{}", instruction, wanted->name(), butTheTargetIs(failing)));
    else
      c.report("NV0504",
               fmt::format("the instruction `{}` does not exist for {}", instruction, specific->target.name()));
  } else {
    return;
  }

  c.moveToInstruction(mnemonicOf(instruction), failing.empty() ? optional<Architecture>() : failing.front());
  noteTarget(c, failing);
  if (wanted)
    suggestTarget(c, changeOfTarget(*wanted, failing), failing);
  if (wanted && has(targetsWithInstruction(instruction), Architecture{wanted->number, 'f'}) &&
      mayBeAtLeast(c.context, {12, 9}))
    c.advise(fmt::format("or, from CUDA 12.9 on, compile with `-gencode arch=compute_{0}f,code=sm_{0}f`, which serves "
                         "the later GPUs of its family too",
                         wanted->number));
  c.advise("or keep it from this target with a test of `__CUDA_ARCH__`");
}

} // namespace nvplus
