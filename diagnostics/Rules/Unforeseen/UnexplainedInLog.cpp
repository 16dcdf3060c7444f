// What is worth doing about the first error of a log, by where it arose, when nothing can be tried.
#include "Advice/Toolkits.h"
#include "Knowledge/Libraries.h"
#include "Knowledge/StandardHeaders.h"

namespace nvplus {

static void explainNameInLog(Case &c, const string &name) {
  if (const string_view year = dialectOfName(name); !year.empty()) {
    if (const string given = c.context.invocation.value(Opt::Std);
        afterLast(given, "+") > year && !given.ends_with("98"))
      return;
    c.guess("NV0707", fmt::format("`{}` needs C++{}, or its header is not included", name, year),
            "look for `-std` in the command");
    return c.advise(fmt::format("compile with `-std=c++{}`", year), Claim::Judgement,
                    {fmt::format("-std=c++{}", year)});
  }
  const Library *library = contains(name, "::") ? libraryOfName(name) : libraryWithPrefixOf(name);
  // The toolkit's structs gain members from release to release.
  if (!library && contains(name, "::") && startsWithAny(name, {"CU", "cuda"}) && !name.starts_with("cuda::"))
    library = libraryLinkedAs("cudart");
  if (!library)
    return;
  c.guess("NV0733",
          fmt::format("the code is written for another version of {}, or lacks one of its headers", library->title),
          fmt::format("search the installed headers for `{}`", afterLast(name, "::")));
  c.advise(
      fmt::format("use the version of {} that the project names, or a version of the project that is made for this one",
                  library->toolkitPackage.empty() ? library->title : "the toolkit"));
}

void unexplainedInLog(Case &c) {
  if (c.context.kind != Context::Log || !c.isError() || !c.isFirstError())
    return;
  if (const auto *missing = c.fact<UndeclaredName>())
    explainNameInLog(c, missing->name);
  if (c.isExplained())
    return;
  if (c.fact<UndefinedSymbol>()) {
    c.keepHeadline("NV0411");
    c.advise("find the file or library that defines it, and see that this configuration builds and links it, in the "
             "version whose headers were used");
    c.advise("if the configuration has changed, delete the build folder, and build again");
  } else if (c.tool() == Tool::FrontEnd && isHeaderOfHostCompiler(c.reportedAt().file) && !c.isInstantiatedByUser()) {
    c.guess("NV0717", fmt::format("{} cannot read the headers of this host compiler", toolkitName(c.context)),
            "compile a .cu file that only includes that header; compare `nvcc --version` with the compiler's version");
    c.advise(c.context.isOnWindows()
                 ? "use a newer toolkit, or an older MSVC toolset: `vcvars64.bat -vcvars_ver=VERSION`"
                 : "use a newer toolkit, or an older gcc with `-ccbin`");
    if (!c.context.isOnWindows())
      c.advise("or start the build with `nvcc-plus run`, which bridges the two");
  }
}

} // namespace nvplus
