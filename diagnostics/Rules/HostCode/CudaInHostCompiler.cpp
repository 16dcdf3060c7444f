// CUDA in a file that the host compiler gets alone.
#include "Advice/Case.h"
#include "Knowledge/Libraries.h"

namespace nvplus {

static bool isDeviceOnlyName(const string &name) {
  if (isOneOf(name, {"threadIdx", "blockIdx", "blockDim", "gridDim", "warpSize", "__global__", "__device__", "__host__",
                     "__shared__", "__constant__"}))
    return true;
  const optional<NameHistory> history = startsWithAny(name, {"__", "atomic"}) ? findName(name) : std::nullopt;
  return history && history->firstState().header == "cuda_runtime.h";
}

/// Without a member, `threadIdx` or `blockDim` is more likely a slip for a name of the user's.
static bool isUsedAsBuiltIn(const string &name, Tokens line) {
  return !endsWithAny(name, {"Idx", "Dim"}) || !hasToken(line, name) || findTokens(line, {name, "."}) != npos;
}

static bool isAtLaunch(Case &c) {
  const Tokens line = c.line();
  const size_t open = findTokens(line, {"<<<"}), close = findTokens(line, {">", ">", ">"}, open == npos ? 0 : open);
  if (open == npos || (close == npos && hasToken(line, ";")))
    return false;
  const Token *marked = c.markedToken();
  return !marked || (marked >= &line[open] && (close == npos || marked <= &line[close + 2]));
}

static bool runMissesDeviceName(const Case &c) {
  const vector<const UndeclaredName *> missing = c.factsOfRun<UndeclaredName>();
  return std::any_of(missing.begin(), missing.end(),
                     [](const UndeclaredName *each) { return isDeviceOnlyName(each->name); });
}

/// What in this message only nvcc can compile; empty if nothing.
static string cudaConstructIn(Case &c) {
  const Library *library = libraryOfFile(c.reportedAt().file);
  if (library && library->title == "Thrust" && c.fact<NoDeviceBackEnd>())
    return "Thrust code that launches a kernel";
  if (library && library->title == "CUB") {
    // Without the file's name, a syntax error may also be from the last step of compiling a .cu file.
    const bool meetsInlinePtx = c.fact<SyntaxError>() && !c.source().empty();
    return meetsInlinePtx || runMissesDeviceName(c) ? "CUB" : "";
  }
  if (const auto *missing = c.fact<UndeclaredName>(); missing && isDeviceOnlyName(missing->name))
    return isUsedAsBuiltIn(missing->name, c.line()) ? fmt::format("`{}`", missing->name) : "";
  return c.fact<SyntaxError>() && isAtLaunch(c) ? "a kernel launch" : "";
}

static void suggestCudaLanguage(Case &c, const string &source) {
  const string name(fileName(source)), renamed = name.empty() ? "a .cu file" : string(stemOf(name)) + ".cu";
  Suggestion suggestion{.text = fmt::format("rename it to {}, or compile it with `nvcc -x cu`", renamed),
                        .sets = {"-x", "cu"}};
  if (c.context.kind == Context::Nvcc)
    suggestion.change = Change{{"-x", "cu"}};
  c.suggest(suggestion);
  c.advise("or move the CUDA code behind a plain function in a .cu file of its own");
}

void cudaInHostCompiler(Case &c) {
  if (!c.isFromHostCompiler() || !c.isError() || c.fact<MissingHeader>())
    return;
  const string source = c.source();
  const bool isGivenAsCuda = source.ends_with(".cu") || c.context.invocation.value(Opt::X) == "cu";
  if (isGivenAsCuda && c.context.kind != Context::HostLauncher)
    return;
  const string construct = cudaConstructIn(c);
  if (construct.empty())
    return;
  c.report("NV0201", fmt::format("{} goes to the host compiler{}, which cannot compile {}",
                                 source.empty() ? "this file" : fileName(source),
                                 c.tool() == Tool::Msvc ? " (cl.exe)" : "", construct));
  c.noteIncludes();
  suggestCudaLanguage(c, source);
}

} // namespace nvplus
