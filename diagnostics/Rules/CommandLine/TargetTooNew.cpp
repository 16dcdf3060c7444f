// An architecture that the toolkit does not have yet.
#include "Advice/Toolkits.h"
#include "Knowledge/Curated.h"

namespace nvplus {

/// A larger number is rather a value of `__CUDA_ARCH__`, such as 860.
static constexpr unsigned newestPlausible = 200;

/// The newest that the toolkit has whose code runs on the wanted GPU, as machine code if any does.
static optional<Architecture> fallbackFor(Architecture wanted, Context &context) {
  optional<Architecture> byMachineCode, byPtx;
  for (const Architecture &each : context.supportedArchitectures()) {
    if (each.suffix || each.number > wanted.number)
      continue;
    if (each.machineCodeRunsOn(wanted.number))
      byMachineCode = each;
    // A system on a chip runs no sibling's machine code, and is a poor stand-in for other GPUs.
    if (each.machineCodeRunsOn(each.number / 10 * 10 + 9))
      byPtx = each;
  }
  return byMachineCode ? byMachineCode : byPtx;
}

static void suggestFallbackTarget(Case &c, Architecture wanted) {
  const optional<Architecture> fallback = fallbackFor(wanted, c.context);
  if (!fallback)
    return;
  const string cost =
      fallback->machineCodeRunsOn(wanted.number)
          ? fmt::format("; that code runs on the same GPU, without the new instructions of {}", wanted.name())
          : "; the driver compiles its PTX for a newer GPU at the first launch, without that GPU's new "
            "instructions";
  c.suggest({.text = fmt::format("or compile with `-arch={}`", fallback->name()),
             .rest = cost,
             .change = Change{.target = fallback},
             .flags = {"-arch=" + fallback->name()}});
}

void targetTooNew(Case &c) {
  const auto *unknown = c.fact<UnknownTarget>();
  const optional<Architecture> wanted = unknown ? Architecture::parse(unknown->name) : std::nullopt;
  if (!wanted || unknown->isFromPtxas)
    return;
  const optional<Lifetime> lifetime = lifetimeOf(*wanted);
  if (!lifetime) {
    c.report("NV0703", fmt::format("{} does not know {}", toolkitName(c.context), wanted->name()));
    noteToolkit(c);
    c.advise("`nvcc --list-gpu-code` lists the architectures that it has");
    if (wanted->number > releases().back().architectures.back().number && wanted->number < newestPlausible)
      c.advise("if it is a new GPU's, " + c.context.distribution().installNewestToolkit());
    return;
  }
  if (c.context.cudaVersion() >= lifetime->first)
    return;

  const string name = unknown->name.starts_with("lto_") ? unknown->name : wanted->name();
  reportForVersion(c, "NV0703", name + " " + cameWith({lifetime->first, lifetime->first}, c.context));
  noteToolkit(c);
  OtherToolkit newer = toolkitFrom(lifetime->first);
  newer.fits = [&](Version version) { return lifetime->includes(version); };
  suggestToolkit(c, newer);
  if (name == wanted->name())
    suggestFallbackTarget(c, *wanted);
}

} // namespace nvplus
