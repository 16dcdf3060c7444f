// An option that nvcc does not have.
#include "Advice/Toolkits.h"
#include "Options/Quoting.h"

namespace nvplus {

void optionNotKnown(Case &c) {
  const auto *unknown = c.fact<UnknownOption>();
  if (!unknown)
    return;
  // Before CUDA 11, the message leaves the dash out.
  const string given = unknown->option.starts_with('-') ? unknown->option : "-" + unknown->option;
  const Option *ofOtherRelease = recogniseOption(given).option;
  if (ofOtherRelease && !(ofOtherRelease->traits & Option::WasHosts)) {
    const string_view others =
        c.context.isOnWindows() ? "other releases of nvcc, or those for Linux," : "other releases of nvcc";
    c.report("NV0716",
             fmt::format("unknown option `{}`: {} have it, but {} does not", given, others, toolkitName(c.context)));
    c.advise("remove it, or use a toolkit whose `nvcc --help` lists it");
  } else if (c.context.isOnWindows() && isOneOf(given, {"-fPIC", "-pthread", "-fopenmp"})) {
    c.report("NV0716", fmt::format("unknown option `{}`, which is gcc's", given));
    c.advise(given == "-fopenmp" ? "for cl.exe, write `-Xcompiler /openmp`"
                                 : "remove it, since Windows needs no such flag");
  } else if (const optional<string> nearest =
                 given == "-pthread" || ofOtherRelease ? std::nullopt : nearestOption(given)) {
    c.report("NV0716", fmt::format("unknown option `{}`", given));
    c.advise(fmt::format("the nearest option of nvcc's is `{}`", *nearest), Claim::Judgement, {*nearest});
  } else if (given.size() > 2) {
    c.report("NV0716", fmt::format("unknown option `{}`", given));
    const Words flags = given.starts_with("-Wl,") ? Words{"-Xlinker", given.substr(4)} : forHostCompiler(given);
    c.advise(fmt::format("if it is meant for the host compiler or linker, write `{}`", shellCommand(flags)),
             Claim::Judgement, flags);
  }
}

} // namespace nvplus
