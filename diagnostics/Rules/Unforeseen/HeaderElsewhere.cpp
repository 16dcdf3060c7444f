// A header that is no part of CUDA is not found.
#include "Advice/Cures.h"
#include "Knowledge/Libraries.h"
#include "Knowledge/StandardHeaders.h"
#include "Options/Quoting.h"

namespace nvplus {

/// PyTorch came to compile in a build folder, from which a project's relative `-I` leads nowhere.
static void offerFolderThatWasMeant(Case &c, const string &header) {
  string project = parentOf(absolutePath(c.source()));
  while (!project.empty() && !c.context.hasFile(joinPath(project, "setup.py")))
    project = parentOf(project);
  for (const string &given : project.empty() ? Words() : c.context.invocation.values(Opt::IncludePath)) {
    const string meant = absolutePath(joinPath(project, given));
    if (!isAbsolute(given) && !c.context.hasFile(given) && c.context.hasFile(joinPath(meant, header)))
      return c.offerCure({.text = fmt::format("looked for `-I{}` in {}", given, project),
                          .added = {"-I" + meant},
                          .sign = signOfInclude(c)});
  }
}

void headerElsewhere(Case &c) {
  const auto *missing = c.fact<MissingHeader>();
  if (missing && c.context.seeksCures)
    return offerFolderThatWasMeant(c, missing->header);
  if (!missing || c.context.kind == Context::HostLauncher)
    return;
  const string &header = missing->header;
  const Words folders = c.context.foldersWithHeader(header);
  // Several may be different files of one name.
  if (const Change including{{"-I" + join(folders)}}; folders.size() == 1 && c.test(including) == Verdict::Cleared) {
    c.report("NV0731", fmt::format("<{}> is in {}, which is not on the include path", header, folders[0]));
    return c.suggest({.text = fmt::format("compile with `{}`", shellCommand(including.added)), .change = including});
  }
  if (const Library *library = libraryWithHeader(header); library && !library->isNvidias()) {
    c.report("NV0731",
             fmt::format("<{}> is a header of {}, and the compiler does not find it", header, library->title));
    const bool namesLinuxPackage = contains(library->howToGet, "-dev");
    return c.advise(c.context.isOnWindows() && namesLinuxPackage
                        ? fmt::format("run `git submodule update --init --recursive` if the project bundles it, or "
                                      "install {} and name its folder with `-I`",
                                      library->title)
                        : string(library->howToGet));
  }
  // In a compile of the user's own, the message says all there is to say.
  if (c.context.kind != Context::Log || c.knownText() || !c.reportedAt().isKnown())
    return;
  if (const string_view year = dialectOfHeader(header); !year.empty()) {
    c.guess("NV0707", fmt::format("the host compiler is older than C++{}, which has brought that header", year),
            "see which compiler `-ccbin` or `gcc --version` names");
    return c.suggest({.text = "use a newer one that the toolkit supports, for nvcc too",
                      .claim = Claim::Judgement,
                      .sets = {"-ccbin", "COMPILER"}});
  }
  if (has(standardHeaders(), cxxFormOf(header)) || isOneOf(header, {"features.h", "bits/c++config.h"})) {
    c.guess(
        "NV0702", "the host compiler's own headers are not installed, or a flag hides them",
        "compile a file that only includes it, and look for `-isystem /usr/include` and `--sysroot` in the command");
    return c.advise("install the g++ of the same version as the gcc that runs, with the C library's headers; on macOS, "
                    "Xcode's command line tools");
  }
  // A system header that misses another, or a project's own way to the toolkit, has other causes.
  if (!c.context.isUserFile(c.reportedAt().file) || libraryWithHeader(fileName(header)))
    return;
  c.keepHeadline("NV0731");
  c.advise("search the project and the machine for that file; if it is there, pass its folder with `-I`, by an "
           "absolute path");
  c.advise("if not, run `git submodule update --init --recursive`, or install the library that has it, in the version "
           "that the project names");
}

} // namespace nvplus
