// nvcc has no host compiler that compiles C++.
#include "Advice/Flags.h"
#include "Toolchain/Programs.h"

namespace nvplus {

static void explainHostCompilerInLog(Case &c) {
  const vector<const HostCompilerNotRun *> signs = c.factsOfRun<HostCompilerNotRun>();
  if (std::any_of(signs.begin(), signs.end(), [](const HostCompilerNotRun *each) { return each->lacksCxx; })) {
    c.report("NV0702", "the C++ part of the `gcc` that ran is not installed");
    return c.advise("install the g++ of the same version as that gcc");
  }
  c.report("NV0702", "nvcc could not run its host compiler");
  c.advise("install a g++ that the toolkit supports, or correct `-ccbin`; if the compiler is there, the line before "
           "this one in the log names a flag that it refuses");
}

/// A compiler of another family, or for another machine, is a choice that none of ours can stand for.
static void offerInstalledCompiler(Case &c, const string &absent) {
  const bool isFolderOfCompiler = (absent.ends_with('/') || fileName(absent) == "bin") && !mayNameCrossCompiler(absent);
  if (plainGccFor(absent).empty() && !isFolderOfCompiler)
    return;
  const vector<Words> naming = c.context.invocation.wordsOf(Opt::CompilerBindir);
  c.offerCure({.kind = Cure::OfToolchain,
               .text = fmt::format("used an installed host compiler in place of {}", absent),
               .added = naming.empty() ? Words{"-ccbin", "g++"} : Words(),
               .dropped = naming,
               .sign = ""});
}

void missingHostCompiler(Case &c) {
  if (!c.fact<HostCompilerNotRun>() || c.context.kind == Context::HostLauncher)
    return;
  if (c.context.isOnWindows()) {
    c.report("NV0702", "nvcc could not run cl.exe");
    return c.advise("build in the x64 Native Tools Command Prompt, or correct `-ccbin`; if the compiler is there, the "
                    "line before this one may name a flag that it refuses");
  }
  const Toolchain *toolchain = c.context.toolchain();
  if (!toolchain)
    return explainHostCompilerInLog(c);
  if (toolchain->host && toolchain->host->compilesCxx)
    return;

  const string name = toolchain->namedHost.empty() ? "gcc" : toolchain->namedHost;
  if (toolchain->host)
    c.report("NV0702", fmt::format("nvcc runs `{}`, whose C++ part is not installed", name));
  else
    c.report("NV0702", fmt::format("nvcc needs a host C++ compiler, and there is no `{}`", name));
  noteHostCompilerOrigin(c);
  if (!toolchain->namedHost.empty())
    offerInstalledCompiler(c, name);
  if (!suggestInstalledHostCompiler(c))
    c.advise(c.context.distribution().installGcc(toolchain->limits.gcc));
}

} // namespace nvplus
