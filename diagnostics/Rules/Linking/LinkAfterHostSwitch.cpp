// The older host compiler that we chose also links, and its C++ library lacks a symbol.
#include "Advice/Case.h"

namespace nvplus {

void linkAfterHostSwitch(Case &c) {
  const auto *missing = c.fact<UndefinedSymbol>();
  if (!missing || !c.context.madeRepair(hostCompilerRepair) || !c.context.toolchain()->host)
    return;
  const string &symbol = missing->symbol;
  if (!startsWithAny(symbol, {"std::", "__cxa_"}) && !containsAny(symbol, {"@GLIBCXX", "@CXXABI"}))
    return;
  c.report("NV0408", fmt::format("`{}` is not in the C++ library of {}, which links this command", symbol,
                                 c.context.toolchain()->host->name()));
  c.note("an object or library in the link was probably built by a newer compiler, and nvcc takes one host compiler "
         "for both steps");
  c.advise("compile the CUDA files with `-c`, and link in a second command, which keeps the default compiler");
}

} // namespace nvplus
