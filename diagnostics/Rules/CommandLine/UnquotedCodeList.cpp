// The shell has taken the quotes off a list after `code=`, and nvcc splits it at the comma.
#include "Advice/Case.h"
#include "Options/Quoting.h"

namespace nvplus {

void unquotedCodeList(Case &c) {
  const auto *stray = c.fact<StrayGencodeItem>();
  if (!stray)
    return;
  c.report("NV0730", fmt::format("`-gencode` takes `arch=...,code=...`, and `{}` is neither", stray->item));
  for (const Argument &argument : c.context.invocation.arguments()) {
    const string list(after(argument.value, "code="));
    if (!argument.is(Opt::GenerateCode) || !contains(list, "," + stray->item))
      continue;
    const Words flags = {"-gencode", fmt::format("{}code=[{}]", before(argument.value, "code="), list)};
    return c.suggest(
        {.text = fmt::format("put the list in brackets, which the shell leaves: `{}`", shellCommand(flags)),
         .change = Change{flags, {argument.words}}});
  }
  c.advise("write it as `-gencode arch=compute_80,code=sm_80`, with brackets around a list: `code=[sm_80,compute_80]`");
}

} // namespace nvplus
