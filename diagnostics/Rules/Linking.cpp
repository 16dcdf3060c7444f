// Separate compilation, nvlink and the host linker.
#include "Options/Quoting.h"
#include "Rules/Advice.h"
#include "Rules/Families.h"
#include "Support/Pattern.h"

namespace nvplus {

/// The symbol that the host linker misses; empty for other messages.
static string undefinedSymbol(const Message &message) {
  for (const string_view pattern :
       {"undefined reference to `{}'", "undefined reference to '{}'", "undefined symbol: {}",
        "unresolved external symbol {} ", "unresolved external symbol {}"})
    if (const auto parts = message.tool == Tool::Linker ? scan(message.text, pattern) : std::nullopt)
      return (*parts)[0];
  return "";
}

/// The user's name for an object or source that a linker calls by the name of a temporary file.
static string fileInWords(const string &file, Context &context) {
  if (!contains(file, "tmpxft_"))
    return file;
  const string source = sourceOf({.tool = Tool::Linker, .unit = file}, context);
  return source.empty() ? string(stemOfWorkFile(file)) + ".cu" : source;
}

void needsSeparateCompilation(Case &c) {
  const string cost = "calls across files are then not inlined, which can cost speed";
  if (const auto parts = c.match({"Unresolved extern function '{}'"})) {
    const bool isRuntimes = startsWithAny((*parts)[0], {"cuda", "__cuda"});
    c.report("NV0401", fmt::format("device code calls `{}`, which is not defined in this file", readable((*parts)[0])));
    c.note("without relocatable device code, nvcc compiles each file's device code as a whole program");
    const bool links = c.context.invocation.linksProgram();
    if (!adviseFlag(c, {"-rdc=true"}, links ? Trial::Whole : Trial::Compile,
                    links ? cost : "link with nvcc, too; " + cost))
      return c.help("define it");
    if (!isRuntimes)
      c.help("or define it `inline` in a header");
    c.group = (*parts)[0];
  } else if (c.mentions({"requires separate compilation mode"})) {
    c.report("NV0401", "launching a kernel from device code needs relocatable device code");
    adviseFlag(c, {"-rdc=true"}, Trial::DeviceFrontEnd, "link with nvcc, too");
    c.group = "launch";
    c.absorbSameLine();
  }
}

void undefinedInDeviceLink(Case &c) {
  const auto parts = c.match({"Undefined reference to '{}' in '{}'"});
  if (!parts)
    return;
  c.report("NV0402", fmt::format("the device code of {} uses `{}`, which nothing in the device link defines",
                                 fileInWords((*parts)[1], c.context), readable((*parts)[0])));
  if (startsWithAny((*parts)[0], {"cuda", "__cuda"}))
    c.help("link with `-lcudadevrt`", Confidence::Possible, {"-lcudadevrt"});
  else
    c.help("add the file that defines it, compiled with `-dc` for the same architectures; its definition needs "
           "`__device__`, and a shared library cannot supply it");
  c.group = (*parts)[0];
}

void multipleDeviceDefinitions(Case &c) {
  const auto parts = c.match({"Multiple definition of '{}' in '{}', first defined in '{}'"});
  if (!parts)
    return;
  const string symbol = readable((*parts)[0]);
  c.report("NV0403", fmt::format("`{}` is defined in the device code of both {} and {}", symbol,
                                 fileInWords((*parts)[2], c.context), fileInWords((*parts)[1], c.context)));
  const vector<Declaration> declarations = findFunction(c.context, qualifiedName(symbol));
  vector<Replacement> inlining;
  if (!declarations.empty() && !isSourceFile(declarations.back().name.file))
    inlining.push_back({declarations.back().start, 0, "inline "});
  if (!contains(symbol, "("))
    c.help("declare it `extern` in the header, and define it in one file");
  else if (!declarations.empty() && contains(declarations.back().head, "__global__"))
    c.help("declare the kernel `static`, or define it in one file only");
  else
    c.fix("if a header defines it, declare it `inline` there; if two files mean different functions, declare them "
          "`static`",
          inlining);
  c.group = symbol;
}

void missingDeviceLink(Case &c) {
  if (!undefinedSymbol(c.message).starts_with("__cudaRegisterLinkedBinary"))
    return;
  const string object = c.message.unit.empty() ? "an object" : fileInWords(c.message.unit, c.context);
  c.report("NV0404", fmt::format("{} holds relocatable device code, and the device link step is missing", object));
  c.help(c.context.buildSystem == BuildSystem::CMake
             ? "set `CUDA_SEPARABLE_COMPILATION` on the executable, or `CUDA_RESOLVE_DEVICE_SYMBOLS` on the library; "
               "either adds `nvcc -dlink`"
             : "link with nvcc; or run `nvcc -dlink OBJECTS -o device.o` with the same `-arch`, and link device.o too",
         Confidence::Placeholders);
  c.group = "device link";
}

/// The toolkit's library that defines this symbol, without `lib`; empty for anything else.
static string libraryOf(const string &symbol) {
  if (contains(symbol, "(")) // the libraries' functions are all C functions
    return "";
  for (const string_view prefix :
       {"cublasLt", "cublas", "cufft", "curand", "cusparse", "cusolver", "cudnn", "nccl", "nvrtc", "nvml"})
    if (string_view rest = symbol; consume(rest, prefix) && !rest.empty() && rest[0] >= 'A' && rest[0] <= 'Z')
      return prefix == "nvml" ? "nvidia-ml" : string(prefix);
  if (symbol.starts_with("__cuda"))
    return symbol.starts_with("__cudaRegisterLinkedBinary") ? "" : "cudart";
  return startsWithAny(symbol, {"cu"}) && findName(before(symbol, "_")) ? symbol.starts_with("cuda") ? "cudart" : "cuda"
                                                                        : "";
}

static void explainUnfoundLibrary(Case &c, const string &library) {
  const Toolchain *toolchain = c.context.toolchain();
  const string base = toolchain ? toolchain->toolkit.libraryFolder : "";
  c.report("NV0405", fmt::format("the linker does not find CUDA's library `{}`", library));
  for (const string &folder : {base, base + "/stubs"})
    if (!base.empty() &&
        (c.context.hasFile(folder + "/lib" + library + ".so") || c.context.hasFile(folder + "/lib" + library + ".a"))) {
      c.helpIfItWorks(fmt::format("link with `{}`", shellQuote("-L" + folder)), {Trial::Whole, {"-L" + folder}});
      return;
    }
  c.help(toolchain ? fmt::format("install it: {} does not have it in {}", toolkitName(c.context), base)
                   : fmt::format("link with `-LTOOLKIT/lib64{}`, and install the library if it is not there",
                                 library == "cuda" ? "/stubs" : ""),
         Confidence::Placeholders);
}

void missingLibrary(Case &c) {
  if (const auto parts = c.message.tool == Tool::Linker ? c.match({"cannot find -l{}"}) : std::nullopt) {
    const string library(before((*parts)[0], ":"));
    if (isOneOf(before(library, "_static"), {"cuda", "cudart", "cudadevrt", "nvidia-ml"}) ||
        !libraryOf(library + "X").empty())
      explainUnfoundLibrary(c, library);
    return;
  }
  const string symbol = undefinedSymbol(c.message), library = libraryOf(symbol);
  const Invocation &invocation = c.context.invocation;
  if (library.empty() ||
      (library == "cudart" && c.context.kind == Context::Nvcc && invocation.value(Opt::Cudart) != "none"))
    return;
  if (!findFunction(c.context, symbol).empty() && c.attempt({Trial::Whole, {"-l" + library}}) == Verdict::Refuted)
    return; // a function of the user's, with a name like the library's
  const Words linked = invocation.values(Opt::Library);
  const bool isNamed = has(linked, library) || has(linked, library + "_static");
  c.report("NV0405", fmt::format("`{}` is in CUDA's library `{}`, {}", symbol, library,
                                 isNamed ? "but the linker did not take it from there" : "which is not linked"));
  Words flags = {"-l" + library};
  if (const Toolchain *toolchain = c.context.kind == Context::HostLauncher ? c.context.toolchain() : nullptr)
    flags.insert(flags.begin(), "-L" + toolchain->toolkit.libraryFolder + (library == "cuda" ? "/stubs" : ""));
  const string target = library == "cuda" ? "cuda_driver" : library == "nvidia-ml" ? "nvml" : library;
  const bool hasCmakeTarget = c.context.buildSystem == BuildSystem::CMake && !isOneOf(library, {"cudnn", "nccl"});
  if (isNamed)
    c.help(fmt::format("put `-l{}` after the objects, and take it from the toolkit that compiled them", library));
  else if (c.message.code.starts_with("LNK"))
    c.help(fmt::format("link `{}.lib`; in Visual Studio, under Linker > Input > Additional Dependencies",
                       library == "nvidia-ml" ? "nvml" : library));
  else if (!c.helpIfItWorks(fmt::format("link with `{}`", shellCommand(flags)), {Trial::Whole, flags},
                            hasCmakeTarget ? fmt::format("; in CMake, link `CUDA::{}`", target) : ""))
    c.help("take that library from the toolkit whose headers declared the function");
  if (library == "cudart" && !isNamed && c.context.buildSystem == BuildSystem::Unknown)
    c.help("or link with nvcc, which adds the runtime by itself");
  c.group = library;
  c.absorb([library](const Message &other) { return libraryOf(undefinedSymbol(other)) == library; });
}

void staticTemplateStub(Case &c) {
  const string symbol = undefinedSymbol(c.message);
  if (!symbol.starts_with("void ") || !contains(before(symbol, "("), "<") || !c.runMentions({"hidden symbol "}) ||
      c.context.cudaVersion().value_or(Version{13, 0}) < Version{13, 0} ||
      (c.context.kind != Context::Nvcc && !contains(c.message.raw, "cudafe1")))
    return;
  c.report("NV0406",
           fmt::format("since CUDA 13.0, the kernel template `{}` has to be defined in the file that launches it",
                       symbol.substr(5)));
  c.help("compile both files with `-static-global-template-stub=false`, or with `-rdc=true`", Confidence::Possible,
         {"-static-global-template-stub=false"});
  c.help("or define the template in a header, or launch it from a plain function in the file that defines it");
  c.group = qualifiedName(symbol);
  c.absorb([](const Message &other) { return contains(other.text, "hidden symbol "); });
}

void objectNewerThanToolkit(Case &c) {
  const auto parts = c.match({"Input file '{}' newer than toolkit ({} vs {})"});
  const optional<unsigned> theirs = parts ? toNumber((*parts)[1]) : std::nullopt,
                           ours = parts ? toNumber((*parts)[2]) : std::nullopt;
  if (!theirs || !ours)
    return;
  const Version needed{*theirs / 10, *theirs % 10};
  c.report("NV0407", fmt::format("{} was compiled by CUDA {}, and CUDA {} cannot link newer device code", (*parts)[0],
                                 needed.text(), Version{*ours / 10, *ours % 10}.text()));
  c.help("rebuild it with the toolkit that links");
  adviseToolkit(
      c, [&](Version version) { return version >= needed; }, needed,
      fmt::format("CUDA {} or newer to link", needed.text()), Trial::Whole);
}

void linkAfterHostSwitch(Case &c) {
  const string symbol = undefinedSymbol(c.message);
  if (!c.context.switchedHostCompiler() ||
      !(startsWithAny(symbol, {"std::", "__cxa_"}) || containsAny(symbol, {"@GLIBCXX", "@CXXABI"})))
    return;
  c.report("NV0408", fmt::format("`{}` is not in the C++ library of {}, which links this command", symbol,
                                 c.context.toolchain()->host->name()));
  c.note("an object or library in the link was built by a newer compiler, and nvcc takes one host compiler for both "
         "steps");
  c.help("compile the CUDA files with `-c`, and link in a second command, which keeps the default compiler");
  c.group = "library";
}

} // namespace nvplus
