// nvcc includes the headers of another toolkit.
#include "Advice/Toolkits.h"

namespace nvplus {

void mixedHeaders(Case &c) {
  const bool isTypical = c.fact<HeadersOfOtherToolkit>();
  if (c.context.kind == Context::HostLauncher || !c.isError() || !c.reportedAt().isKnown() ||
      c.context.isUserFile(c.reportedAt().file))
    return;
  const Toolchain *toolchain = c.context.toolchain();
  if (!toolchain) {
    if (!isTypical)
      return;
    c.report("NV0708", "nvcc and the CUDA headers that it finds are from different toolkits");
    return c.advise("remove the `-I` flag or `CPATH` entry that names another toolkit's include folder");
  }

  const optional<Version> headers = c.context.headerVersion();
  if (!headers || *headers == toolchain->toolkit.version)
    return;
  const string &folder = toolchain->headerFolder;
  const auto includesIt = [&](const Argument &each) { return each.is(Opt::IncludePath) && each.value == folder; };
  const Change withoutFolder{.dropped = c.context.invocation.wordsOf(includesIt)};
  const bool isOwnFolder = folder == toolchain->toolkit.includeFolder;
  const Verdict verdict = isOwnFolder ? Verdict::Unknown : c.test(withoutFolder);
  if (!isTypical && verdict == Verdict::Persists)
    return;

  const string cause = fmt::format("nvcc is {}, but the headers in {} are from CUDA {}", toolkitName(c.context), folder,
                                   headers->text());
  if (isTypical || verdict == Verdict::Cleared)
    c.report("NV0708", cause);
  else
    c.guess("NV0708", cause, "compile with nvcc's own headers");
  if (!c.context.isUserFile(c.place().file))
    c.removePlace();
  if (isOwnFolder)
    c.advise("reinstall the toolkit, with all its packages at one version");
  else
    c.suggest({.text = fmt::format("remove `-I{}`, since nvcc adds its own include folder", folder),
               .change = withoutFolder});
  const auto isTheirs = [&](Version version) { return version == *headers; };
  suggestToolkit(c, {"the nvcc of CUDA " + headers->text(), isTheirs, *headers, false});
}

} // namespace nvplus
