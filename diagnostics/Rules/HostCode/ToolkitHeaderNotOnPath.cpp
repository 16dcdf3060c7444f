// The host compiler does not look in the toolkit.
#include "Advice/Cures.h"
#include "Advice/Packages.h"
#include "Advice/Toolkits.h"
#include "Knowledge/Libraries.h"
#include "Options/Quoting.h"

namespace nvplus {

/// The include folder of a toolkit that has this header; empty if none is at hand.
static string includeFolderWith(const string &header, Context &context) {
  for (const string &given : context.invocation.includeFolders())
    if (context.hasFile(joinPath(given, "cccl/" + header)))
      return given;
  return context.toolkitHas(header) ? context.toolchain()->toolkit.includeFolder : "";
}

static void explainHeaderInLog(Case &c, const string &header, const optional<NameHistory> &history) {
  const optional<Version> version = c.context.cudaVersion();
  const bool hasMoved = libraryOfFile(header) && version >= Version{13, 0};
  if (version && history && !history->in(*version))
    return;
  if (hasMoved) {
    c.report("NV0203", fmt::format("CUDA 13.0 moved <{}> to include/cccl, where only nvcc looks by itself", header));
    return c.advise("compile with `-ITOOLKIT/include/cccl`", Claim::Placeholders,
                    {"-ITOOLKIT/include", "-ITOOLKIT/include/cccl"});
  }
  c.guess("NV0202", "the toolkit's include folder, where only nvcc looks by itself, is not on the compiler's path",
          "see whether a toolkit is installed and has that file, and whether the command names its folder");
  c.advise("compile with `-ITOOLKIT/include`, or put that folder in `CPATH`", Claim::Placeholders,
           {"-ITOOLKIT/include"});
  if (libraryOfFile(header) && !version)
    c.advise("or, since CUDA 13.0, with `-ITOOLKIT/include/cccl`, where it has moved", Claim::Placeholders,
             {"-ITOOLKIT/include/cccl"});
  if (const Library *library = libraryWithHeader(header); library && !library->condaPackage.empty())
    c.advise("or, if the toolkit lacks it, " + adviceToInstall(*library, c.context));
}

void toolkitHeaderNotOnPath(Case &c) {
  const auto *missing = c.fact<MissingHeader>();
  if (!missing || c.context.kind == Context::Nvcc || c.source().ends_with(".cu"))
    return;
  const string &header = missing->header;
  const optional<NameHistory> history = findName("<" + header + ">");
  if (c.context.kind == Context::Log) {
    const Library *owner = libraryWithHeader(header);
    if (history || (owner && !owner->toolkitPackage.empty()))
      explainHeaderInLog(c, header, history);
    return;
  }

  const Library *library = libraryWithHeader(header);
  const bool looksLikeCudas =
      history || (library && library->isNvidias()) || startsWithAny(header, {"cuda", "device_launch"});
  const string folder = looksLikeCudas ? includeFolderWith(header, c.context) : "";
  if (folder.empty())
    return;
  const bool hasMoved = c.context.hasFile(joinPath(folder, "cccl/" + header));
  Words flags;
  if (!hasMoved || !has(c.context.invocation.includeFolders(), folder))
    flags.push_back("-I" + folder);
  if (hasMoved) {
    flags.push_back("-I" + folder + "/cccl");
    c.report("NV0203", fmt::format("CUDA 13.0 moved <{}> to include/cccl, where only nvcc looks by itself", header));
  } else {
    c.report("NV0202",
             fmt::format("<{}> is in the CUDA toolkit's include folder, where only nvcc looks by itself", header));
  }
  c.suggest({.text = fmt::format("compile with `{}`", shellCommand(flags)), .change = Change{flags}});
  c.offerCure(
      {.text = fmt::format("compiled with `{}`", shellCommand(flags)), .added = flags, .sign = signOfInclude(c)});
}

} // namespace nvplus
