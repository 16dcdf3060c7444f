// An error about code that the host compiler alone accepts, and that no repair got through.
#include "Advice/Experiments.h"
#include "Advice/Flags.h"
#include "Advice/Toolkits.h"

namespace nvplus {

/// The host compiler knows nothing of CUDA's own rules, so its word does not count there.
static bool isInCudaFunction(Case &c) {
  const Declaration *function = c.context.sourceFile(c.reportedAt().file).functionAround(c.reportedAt().line);
  return function && (hasToken(function->head, "__device__") || hasToken(function->head, "__global__"));
}

void validCodeRejected(Case &c) {
  if (!c.isError() || !has(c.context.linesOfValidCode, c.reportedAt()) || isInCudaFunction(c))
    return;
  const string host = c.context.toolchain()->host->name();
  c.report("NV0722", fmt::format("{} cannot compile this C++, which {} alone accepts", toolkitName(c.context), host));
  c.note("unless the code is different where `__CUDACC__` is defined, the fault is nvcc's");
  c.noteIncludes();
  suggestRepair(c, hostHeadersRepair);
  if (!c.hasAdvice() && !tryToolkits(c))
    tryDialects(c);
  c.advise("or move the code that uses it to a .cpp file, which goes straight to the host compiler");
}

} // namespace nvplus
