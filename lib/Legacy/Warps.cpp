#include "Legacy/Warps.h"

#include "Platform/Child.h"
#include "Platform/System.h"
#include "Support/Pattern.h"
#include "Toolchain/Programs.h"

namespace nvplus {

/// nvcc hands its steps every variable of its profile.
static const string realCiccVariable = "NVCC_PLUS_CICC_PATH";

optional<HookedNvcc> provideHookedNvcc(const Toolkit &toolkit, Cache &cache) {
  const string here = parentOf(toolkit.nvcc);
  const string profile = readFile(joinPath(here, "nvcc.profile")).value_or("");
  const optional<string> hook = cache.provideLinkToSelf(string(ciccName));
  if (!hook || search(profile, "^CICC_PATH *=").empty())
    return {};
  const string hooked = substitute(replaceAll(profile, "$(_HERE_)", here), "^CICC_PATH *=(.*)$",
                                   fmt::format("{} =\\1\\nCICC_PATH = {}", realCiccVariable, parentOf(*hook)));
  const optional<string> folder = cache.provide({{"bin/nvcc.profile", hooked}});
  if (!folder)
    return {};
  // nvcc looks for these from its own place.
  for (const string name : {"bin/nvcc", "bin/crt", "targets"})
    makeLink(joinPath(parentOf(here), name), joinPath(*folder, name));
  const string nvcc = joinPath(*folder, "bin/nvcc");
  return isProgram(nvcc) ? optional(HookedNvcc{nvcc, {nvcc, nvcc + ".profile", *hook}}) : std::nullopt;
}

Notice warpsDrift(const string &source, const string &reason) {
  return {"NV0803", fmt::format("the threads of a warp no longer move in step in {}, since {}", source, reason),
          "if its own kernels count on that, add `__syncwarp()` there, or move them to a file of their own"};
}

/// Gives the reason if it has to stay as it is.
static string retarget(const string &path, const string &architecture) {
  const string ptx = readFile(path).value_or("");
  if (!contains(ptx, "\n.target "))
    return "it is not compiled through PTX";
  // CUB asks this kernel for its target, and would then choose tunings that were not compiled.
  if (contains(ptx, "EmptyKernel"))
    return "it uses the algorithms of Thrust or CUB";
  if (!writeAtomically(path, substitute(ptx, "^\\.target sm_[0-9]+", ".target sm_61")))
    return "its PTX cannot be written";
  const Captured check = capture({{findProgram("ptxas"), "-arch=" + replaceAll(architecture, "compute", "sm"), "-c",
                                   "-O0", path, "-o", "/dev/null"}},
                                 std::chrono::hours(1));
  if (!contains(check.output, "requires .target"))
    return "";
  writeAtomically(path, ptx);
  return fmt::format("it uses `{}`, which came with a later architecture",
                     before(after(afterLast(before(check.output, " requires .target"), ": "), "'"), "'"));
}

CiccOutcome runCiccForWarpsInStep(const Words &arguments) {
  Command cicc{{joinPath(variable(realCiccVariable), ciccName)}};
  append(cicc.words, arguments);
  const Exit exit = Child(cicc, {.isolated = false}).finish([](string_view text) { writeTo(standardError, text); });
  return {exit, wordAfter(arguments, "--orig_src_file_name"),
          exit.succeeded() ? retarget(wordAfter(arguments, "-o"), wordAfter(arguments, "-arch")) : ""};
}

} // namespace nvplus
