// What is worth doing about an error, by its kind and where it arose, when no rule and no experiment has found more.
#include "Advice/KnownAdvice.h"
#include "Advice/Toolkits.h"
#include "Knowledge/Libraries.h"
#include "Knowledge/StandardHeaders.h"

namespace nvplus {

static void adviseOtherVersionOf(Case &c, const Library &library) {
  c.advise(
      fmt::format("use the version of {} that the project names, or a version of the project that is made for this one",
                  library.toolkitPackage.empty() ? library.title : "the toolkit"));
}

static void explainName(Case &c, const string &name) {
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
  adviseOtherVersionOf(c, *library);
}

/// The call or the name does not fit what a header declares.
static void adviseOnOtherVersion(Case &c) {
  const auto *missing = c.fact<UndeclaredName>();
  if (const Library *library = c.tool() == Tool::Program ? nullptr : c.libraryInvolved()) {
    c.guess("NV0733", fmt::format("the code is written for another version of {}", library->title),
            "compare the installed version with the one that the project names");
    return adviseOtherVersionOf(c, *library);
  }
  if (const auto *call = c.fact<NoOverload>(); call && call->isAmbiguous)
    return;
  // A plain word is more likely a slip.
  const auto mayBeOfInterface = [](const string &name) {
    return (containsAny(name, {"::", "_"}) || name != toLower(name)) && !findName(name) && !name.starts_with("std::");
  };
  const bool isMismatch = missing ? mayBeOfInterface(missing->name)
                                  : c.fact<WrongArguments>() || c.fact<NoOverload>() || c.fact<UnknownScope>();
  if (!isMismatch)
    return;
  c.keepHeadline("NV0733");
  if (missing && startsWithAny(missing->name, {"__", "cuda", "CU_", "CUDA_"}))
    return c.advise(
        "if it is a name of CUDA's, the toolkit may be older than the code, or the target lacks it: compare "
        "`nvcc --version` and `-arch` with what the project asks for");
  c.advise(
      "if the code is not yours, it may be written for another version of what declares this: use the versions "
      "of its libraries that the project names, run `git submodule update --init --recursive`, or build a release");
}

static void adviseOnTolerance(Case &c, const OnceTolerated &tolerated) {
  c.keepHeadline("NV0723");
  const bool isStrictness = tolerated.flag.starts_with("-Wno-error");
  c.note(isStrictness ? "the build makes an error of this warning, which its authors' compiler may not have given"
                      : "older compilers accepted this");
  const string flag = tolerated.flag.empty() ? "-std=c++14" : tolerated.flag;
  c.advise(fmt::format("compile with `{}`{}, or start the build with `nvcc-plus run --plus-legacy`", flag,
                       tolerated.flag.empty() ? "" : ", behind `-Xcompiler` for nvcc"));
}

static void adviseOnSymbol(Case &c) {
  c.keepHeadline("NV0411");
  c.advise("find the file or library that defines it, and see that this configuration builds and links it, in the "
           "version whose headers were used");
  c.advise("if the configuration has changed, delete the build folder, and build again");
}

static void adviseOnHostHeader(Case &c) {
  c.guess("NV0717", fmt::format("{} cannot read the headers of this host compiler", toolkitName(c.context)),
          "compile a .cu file that only includes that header; compare `nvcc --version` with the compiler's version");
  if (c.context.isOnWindows())
    return c.advise("use a newer toolkit, or an older MSVC toolset: `vcvars64.bat -vcvars_ver=VERSION`");
  c.suggest({.text = "use a newer toolkit, or an older gcc with `-ccbin`",
             .claim = Claim::Judgement,
             .sets = {"-ccbin", "COMPILER"}});
  c.advise("or start the build with `nvcc-plus run`, which bridges the two");
}

static bool isAtomicOnPointer(const NoOverload *call) {
  return call && call->function == "atomicAdd" && !call->argumentTypes.empty() && contains(call->argumentTypes[0], "*");
}

/// A log does not show what a typedef stands for.
static void adviseOnAtomic(Case &c) {
  c.guess("NV0101", "the target has no `atomicAdd` for the type behind that name",
          "see what that type is, and which target the command has");
  c.advise("compile for a newer target: `double` needs sm_60, `__half` sm_70 and `__nv_bfloat16` sm_80");
  c.advise("or, for a 64-bit integer, cast to `unsigned long long`");
}

void unexplained(Case &c) {
  if (!c.isError() || c.context.kind == Context::HostLauncher || c.context.seeksCures)
    return;
  if (const optional<KnownText> known = c.knownText(); known && known->row->isLastResort)
    return explainByKnownText(c, *known);
  // The rest is for other people's code. Its own author needs no more than the message.
  if (c.context.kind != Context::Log || !c.isFirstError())
    return;
  if (const auto *missing = c.fact<UndeclaredName>())
    explainName(c, missing->name);
  if (c.isExplained())
    return;
  if (const optional<OnceTolerated> tolerated = c.tolerance())
    return adviseOnTolerance(c, *tolerated);
  if (c.fact<UndefinedSymbol>())
    return adviseOnSymbol(c);
  if (c.tool() == Tool::FrontEnd && isHeaderOfHostCompiler(c.reportedAt().file) && !c.isInstantiatedByUser())
    return adviseOnHostHeader(c);
  if (isAtomicOnPointer(c.fact<NoOverload>()))
    return adviseOnAtomic(c);
  adviseOnOtherVersion(c);
}

} // namespace nvplus
