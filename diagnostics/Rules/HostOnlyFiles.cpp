// CUDA in a file that the host compiler gets alone.
#include "Options/Quoting.h"
#include "Rules/Advice.h"
#include "Rules/Families.h"

namespace nvplus {

static bool isDeviceOnlyName(const string &name) {
  if (isOneOf(name, {"threadIdx", "blockIdx", "blockDim", "gridDim", "warpSize", "__global__", "__device__", "__host__",
                     "__shared__", "__constant__"}))
    return true;
  const optional<NameHistory> history = startsWithAny(name, {"__", "atomic"}) ? findName(name) : std::nullopt;
  return history && history->changes[0].state && history->changes[0].state->header == "cuda_runtime.h";
}

/// Without a member, `threadIdx` or `blockDim` is more likely a slip for a name of the user's.
static bool isUsedAsBuiltIn(const string &name, string_view line) {
  return !endsWithAny(name, {"Idx", "Dim"}) || !containsWord(line, name) || contains(line, name + ".");
}

/// What in this message only nvcc can compile; empty if nothing.
static string cudaConstructIn(const Message &message, string_view line) {
  const string_view library = templateLibraryOf(message.location.file);
  if (library == "Thrust" &&
      containsAny(message.text, {"unimplemented for this system", "STATIC_ASSERTION_FAILURE<false>"}))
    return "Thrust code that launches a kernel";
  if (library == "CUB" && (message.instantiations.empty() || !message.unit.empty()))
    return "CUB";
  const Words quoted = quotedParts(message.text);
  if (!quoted.empty() && isDeviceOnlyName(quoted[0]) &&
      containsAny(message.text,
                  {"not declared", "undeclared", "not name a type", "unknown type", "not found", "no arguments to"}))
    return isUsedAsBuiltIn(quoted[0], line) ? fmt::format("`{}`", quoted[0]) : "";
  const bool isSyntax = containsAny(message.text, {"expected", "syntax error"});
  const string_view code = before(line, "//"), launch = after(code, "<<<");
  return isSyntax && contains(code, "<<<") && (contains(launch, ">>>") || !contains(launch, ";")) ? "a kernel launch"
                                                                                                  : "";
}

static void adviseCudaLanguage(Case &c, const string &unit) {
  const string name(fileName(unit)), renamed = name.empty() ? "a .cu file" : string(stemOf(name)) + ".cu";
  if (c.context.buildSystem == BuildSystem::VisualStudio || c.message.tool == Tool::Msvc)
    c.help(fmt::format("in Visual Studio, set the file's Properties > General > Item Type to CUDA C/C++ (`CudaCompile` "
                       "in the project file); renaming it to {} does not change the item type",
                       renamed));
  else if (c.context.buildSystem == BuildSystem::CMake)
    c.help(fmt::format("rename it to {}, or in CMake `set_source_files_properties({} PROPERTIES LANGUAGE CUDA)`",
                       renamed, name.empty() ? "FILE" : name));
  else if (c.context.buildSystem != BuildSystem::Unknown)
    c.help(fmt::format("rename it to {}, so that the build gives it to nvcc", renamed));
  else
    c.helpIfItWorks(fmt::format("rename it to {}, or compile it with `nvcc -x cu`", renamed),
                    {.phase = Trial::DeviceFrontEnd, .added = {"-x", "cu"}, .source = unit});
  c.help("or move the CUDA code behind a plain function in a .cu file of its own");
}

void cudaInHostCompiler(Case &c) {
  if (!c.message.isFromHostCompiler() || !c.message.isError() || missingHeaderOf(c.message))
    return;
  const string unit = sourceOf(c.message, c.context), construct = cudaConstructIn(c.message, c.line());
  const bool isCuda =
      c.context.kind != Context::HostLauncher && (unit.ends_with(".cu") || c.context.invocation.value(Opt::X) == "cu");
  if (construct.empty() || isCuda ||
      (construct == "CUB" && unit.empty() && !c.runMentions({"__syncthreads", "threadIdx"})))
    return;
  c.report("NV0201", fmt::format("{} goes to the host compiler{}, which cannot compile {}",
                                 unit.empty() ? "this file" : fileName(unit),
                                 c.message.tool == Tool::Msvc ? " (cl.exe)" : "", construct));
  if (!c.context.isUserFile(c.diagnostic.location.file) && !unit.empty()) {
    c.note(fmt::format("it includes {}, where the first error is", fileName(c.message.location.file)));
    c.diagnostic.sourceLine.clear();
    c.diagnostic.location = {unit, 1, 1};
  }
  const bool isReachedByInclude = c.message.instantiations.empty() || c.diagnostic.location.file != unit;
  for (const Location &include : c.message.includes)
    if (isReachedByInclude && c.context.isUserFile(include.file) && !include.isSameLine(c.diagnostic.location))
      c.note("included from here", include);
  adviseCudaLanguage(c, unit);
  c.group = unit;
  c.absorb([&context = c.context, place = c.message.location](const Message &other) {
    return other.isFromHostCompiler() &&
           (other.location.isSameLine(place) || !templateLibraryOf(other.location.file).empty() ||
            !cudaConstructIn(other, context.kind == Context::Log ? other.excerpt : context.lineAt(other.location))
                 .empty());
  });
}

static Words includeFoldersOf(const Invocation &invocation) {
  Words folders = invocation.values(Opt::IncludePath);
  append(folders, invocation.values(Opt::SystemInclude));
  return folders;
}

void toolkitHeaderNotOnPath(Case &c) {
  const optional<string> header = missingHeaderOf(c.message);
  const optional<NameHistory> history = header ? findName("<" + *header + ">") : std::nullopt;
  if (!header || c.context.kind == Context::Nvcc || c.message.unit.ends_with(".cu") ||
      (!history && !startsWithAny(*header, {"cuda", "cublas", "cufft", "curand", "cusparse", "cusolver", "nvrtc",
                                            "device_launch"})))
    return;
  const Toolchain *toolchain = c.context.toolchain();
  const bool isOfCccl = startsWithAny(*header, {"thrust/", "cub/", "cuda/"});
  string folder = toolchain && c.context.toolkitHas(*header) ? toolchain->toolkit.includeFolder : "";
  for (const string &given : includeFoldersOf(c.context.invocation))
    if (c.context.hasFile(joinPath(given, "cccl/" + *header)))
      folder = given;
  const optional<Version> version = c.context.cudaVersion();
  if (folder.empty() && (toolchain || !history || !history->in(version.value_or(releases().front().version))))
    return;

  const bool hasMoved =
      folder.empty() ? isOfCccl && version >= Version{13, 0} : c.context.hasFile(joinPath(folder, "cccl/" + *header));
  const string base = folder.empty() ? "TOOLKIT/include" : folder;
  if (hasMoved)
    c.report("NV0203", fmt::format("CUDA 13.0 moved <{}> to include/cccl, where only nvcc looks by itself", *header));
  else
    c.report("NV0202",
             fmt::format("<{}> is in the CUDA toolkit's include folder, where only nvcc looks by itself", *header));
  Words flags;
  if (!hasMoved || !has(includeFoldersOf(c.context.invocation), base))
    flags.push_back("-I" + base);
  if (hasMoved)
    flags.push_back("-I" + base + "/cccl");
  c.help(
      fmt::format("compile with `{}`{}", shellCommand(flags),
                  c.message.tool == Tool::Msvc && c.context.buildSystem != BuildSystem::CMake
                      ? "; in Visual Studio, add `$(CUDA_PATH)\\include` under C/C++ > Additional Include Directories"
                  : c.context.buildSystem != BuildSystem::CMake ? ""
                  : hasMoved ? "; in CMake, `find_package(CCCL)` and link `CCCL::CCCL`"
                             : "; in CMake, `find_package(CUDAToolkit)` and link `CUDA::cudart`"),
      folder.empty() ? Confidence::Placeholders : Confidence::Safe, flags);
  c.group = *header;
}

} // namespace nvplus
