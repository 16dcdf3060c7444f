#include "Advice/Flags.h"

#include "Options/Quoting.h"

namespace nvplus {

static string asClause(const string &cost) { return cost.empty() ? "" : "; " + cost; }

void suggestFlags(Case &c, const Words &flags, const string &cost) {
  c.suggest({.text = fmt::format("or compile with `{}`", shellCommand(flags)),
             .rest = asClause(cost),
             .change = Change{flags}});
}

void suggestSeparateCompilation(Case &c, const string &cost) {
  c.suggest({.text = "or compile with `-rdc=true`",
             .rest = asClause(cost),
             .change = Change{{"-rdc=true"}, c.context.invocation.wordsOf(Opt::RelocatableDeviceCode)}});
}

bool suggestInstalledHostCompiler(Case &c) {
  const optional<HostCompiler> supported = c.context.supportedHostCompiler();
  if (!supported)
    return false;
  c.suggest(
      {.text = fmt::format("use {}, which is installed: `-ccbin {}`", supported->name(), shellQuote(supported->path)),
       .change = Change{.hostCompiler = "auto"},
       .flags = {"-ccbin", supported->path}});
  if (!c.context.toolchain()->namedHost.empty())
    c.advise("or, where a build tool passes `-ccbin` for you, set `NVCC_PLUS_HOST_COMPILER=auto`");
  return true;
}

void noteHostCompilerOrigin(Case &c) {
  if (const Toolchain *toolchain = c.context.toolchain(); toolchain && !toolchain->namedHost.empty())
    c.note(fmt::format("{} names {}", toolchain->hostOrigin, toolchain->namedHost));
}

void suggestRepair(Case &c, const Repair &repair) {
  if (c.context.kind == Context::Log)
    c.advise(fmt::format("build through nvcc-plus, which has a repair for this (`{}`)", repair.name));
  else if (c.context.isRepairOff(repair))
    c.suggest({.text = fmt::format("leave the repair for this, `{}`, out of `--plus-disable`", repair.name),
               .change = Change{.switchedOn = &repair}});
  else if (c.context.madeRepair(repair))
    c.note(fmt::format("the repair `{}` was made, and does not cover this", repair.name));
}

} // namespace nvplus
