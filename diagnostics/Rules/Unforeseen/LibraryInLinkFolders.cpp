// An undefined symbol that a library in one of the command's own `-L` folders defines.
#include "Advice/Case.h"
#include "Options/Quoting.h"

namespace nvplus {

void libraryInLinkFolders(Case &c) {
  const auto *missing = c.fact<UndefinedSymbol>();
  // A test framework's `main` would link, and give another program.
  if (!missing || missing->symbol == "main")
    return;
  const optional<string> library = c.context.libraryDefining(missing->symbol);
  if (!library)
    return;
  const Change linking{{"-l" + *library}};
  if (c.test(linking) == Verdict::Persists && !has(c.context.invocation.values(Opt::Library), *library))
    return;
  c.report("NV0411", fmt::format("`{}` is in the library `{}`, and the linker did not take it from there",
                                 missing->symbol, *library));
  c.suggest({.text = fmt::format("link with `{}`", shellCommand(linking.added)), .change = linking});
}

} // namespace nvplus
