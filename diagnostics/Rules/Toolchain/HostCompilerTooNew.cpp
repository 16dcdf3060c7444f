// The toolkit refuses the host compiler's version.
#include "Advice/Flags.h"
#include "Advice/Toolkits.h"

namespace nvplus {

static void suggestToolkitForHost(Case &c, const HostCompiler &host) {
  const auto allows = [&](const Release &release) {
    return HostLimits{release.newestGcc, release.newestClang}.allow(host);
  };
  const Release *first = firstRelease(allows);
  if (!first)
    return;
  OtherToolkit newer = toolkitFrom(first->version);
  newer.words += ", which supports " + host.name();
  newer.canBeTried = false;
  suggestToolkit(c, newer);
}

void hostCompilerTooNew(Case &c) {
  const auto *limit = c.fact<UnsupportedHostCompiler>();
  if (!limit)
    return;
  const Toolchain *toolchain = c.context.toolchain();
  const HostCompiler *host = toolchain && toolchain->host ? &*toolchain->host : nullptr;
  c.report("NV0701", fmt::format("{} supports {} up to {}, but the host compiler is {}", toolkitName(c.context),
                                 limit->family, limit->newest, host ? host->describe() : "newer"));
  c.removePlace();
  noteHostCompilerOrigin(c);
  if (!host) {
    const string compiler = fmt::format("{}-{}", limit->family == "gcc" ? "g++" : "clang++", limit->newest);
    c.suggest({.text = fmt::format("install {} {} or older, and compile with `-ccbin {}`", limit->family, limit->newest,
                                   compiler),
               .claim = Claim::Judgement,
               .sets = {"-ccbin", compiler}});
    return c.advise("or use a newer CUDA toolkit");
  }

  if (!suggestInstalledHostCompiler(c)) {
    c.advise(c.context.distribution().installGcc(toolchain->limits.gcc));
    suggestToolkitForHost(c, *host);
  }
  if (const Change bridged{{"-allow-unsupported-compiler"}}; c.test(bridged) == Verdict::Cleared)
    c.suggest({.text = "or compile with `-allow-unsupported-compiler`, with which nvcc-plus bridges the two",
               .rest = "; NVIDIA does not support that pair",
               .change = bridged});
}

} // namespace nvplus
