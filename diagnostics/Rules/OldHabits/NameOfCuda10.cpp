// A name that went before the oldest toolkit in the table of names, and that `run --plus-legacy` brings back.
#include "Advice/Cures.h"
#include "Advice/Toolkits.h"
#include "Legacy/Overlay.h"

namespace nvplus {

void nameOfCuda10(Case &c) {
  const auto *missing = c.fact<UndeclaredName>();
  const string header = missing && c.isError() ? headerOnDemandFor(missing->name) : "";
  if (header.empty() || c.context.cudaVersion() < releases().front().version)
    return;
  c.report("NV0104", fmt::format("{} no longer has `{}`", toolkitName(c.context), missing->name));
  c.pointAt(afterLast(missing->name, "::"));
  c.advise(missing->name.starts_with("cusparse")
               ? "use its successor: `cusparseSpMV`, `cusparseSpMM` or `cusparseCsr2cscEx2`"
               : "read the member `type`, which also tells managed memory, and memory that CUDA does not know");
  if (!c.context.isOnWindows() && !(c.context.isUnderRun && c.context.madeRepair(legacyRepair)))
    c.advise("or, to change no file, build with `nvcc-plus run --plus-legacy`");
  Cure cure = cureOfRemoved(c, Cure::NoNames, missing->name);
  cure.kind = Cure::OfOldHabit;
  cure.added = {"-include", header};
  c.offerCure(cure);
}

} // namespace nvplus
