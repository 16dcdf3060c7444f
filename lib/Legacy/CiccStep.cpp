#include "Legacy/CiccStep.h"

#include "Legacy/TextureReferences.h"
#include "Legacy/Warps.h"
#include "Options/Quoting.h"
#include "Platform/Child.h"
#include "Platform/SearchPath.h"
#include "Platform/System.h"
#include "Support/Pattern.h"

#include <stdexcept>

namespace nvplus {

/// nvcc hands its steps every variable of its profile.
static const string realCiccVariable = "NVCC_PLUS_CICC_PATH", editsVariable = "NVCC_PLUS_PTX_EDITS";

/// Debian's nvcc is a script that does nothing but run the real one. Any other script may add flags, and has to stay.
static string nvccBehindScript(const Toolkit &toolkit) {
  const string real = joinPath(toolkit.root, "bin/nvcc");
  if (isSameFile(toolkit.nvcc, real))
    return hasProfile(toolkit.nvcc) ? toolkit.nvcc : real;
  const string script = substitute(readFile(toolkit.nvcc).value_or(""), "^#.*$", "");
  const Words words = splitCommand(trim(script));
  const bool onlyRunsIt = words.size() == 3 && words[0] == "exec" && isSameFile(words[1], real) && words[2] == "$@";
  return onlyRunsIt ? real : "";
}

/// Early toolkits of CUDA 12 find cicc on PATH, and later ones through a variable.
static string withHook(const string &profile, const string &hookFolder) {
  if (search(profile, "^CICC_PATH *=").empty())
    return fmt::format("{}\nPATH += {}:\n", profile, hookFolder);
  return substitute(profile, "^CICC_PATH *=(.*)$",
                    fmt::format("{} =\\1\\nCICC_PATH = {}", realCiccVariable, hookFolder));
}

optional<HookedNvcc> provideHookedNvcc(const Toolkit &toolkit, PtxEdits edits, Cache &cache) {
  const string real = nvccBehindScript(toolkit), here = parentOf(real);
  const optional<string> profile = real.empty() ? std::nullopt : readFile(joinPath(here, "nvcc.profile"));
  const optional<string> hook = cache.provideLinkToSelf(string(ciccName));
  if (!hook || !profile)
    return {};
  // The comment gives each toolkit a folder of its own, since the links below are not part of the folder's name.
  const string hooked = fmt::format(
      "# {}\n{}\n{} = {},{}\n", real, withHook(replaceAll(*profile, "$(_HERE_)", here), parentOf(*hook)), editsVariable,
      edits.keepsWarpsInStep ? "warps" : "", edits.turnsReferencesIntoObjects ? "references" : "");
  const optional<string> folder = cache.provide({{"bin/nvcc.profile", hooked}});
  if (!folder)
    return {};
  // nvcc looks for these from its own place.
  for (const string name : {"bin/nvcc", "bin/crt", "targets"})
    makeLink(joinPath(parentOf(here), name), joinPath(*folder, name));
  const string nvcc = joinPath(*folder, "bin/nvcc");
  return isProgram(nvcc) ? optional(HookedNvcc{nvcc, {nvcc, nvcc + ".profile", *hook}}) : std::nullopt;
}

static void turnReferencesIntoObjects(const string &path, const string &stubsPath) {
  const optional<string> ptx = readFile(path);
  const string stubs = readFile(stubsPath).value_or("");
  if (!ptx || !contains(*ptx, "\n.target ") || !writeAtomically(path, withObjectsForReferences(*ptx, stubs)))
    throw std::runtime_error("texture references need PTX that can be edited, and that is not in " + path);
}

CiccOutcome runCiccStep(const Words &arguments) {
  const string folder = variable(realCiccVariable), output = wordAfter(arguments, "-o");
  Command cicc{{folder.empty() ? findProgram(ciccName) : joinPath(folder, ciccName)}};
  append(cicc.words, arguments);
  CiccOutcome outcome{Child(cicc, {.isolated = false}).finish([](string_view text) { writeTo(standardError, text); })};
  if (!outcome.exit.succeeded())
    return outcome;
  const Words edits = split(variable(editsVariable), ',');
  if (has(edits, "references"))
    turnReferencesIntoObjects(output, wordAfter(arguments, "--stub_file_name"));
  const string obstacle = has(edits, "warps") ? keepWarpsInStep(output, wordAfter(arguments, "-arch")) : "";
  if (!obstacle.empty())
    outcome.warning = warpsDrift(wordAfter(arguments, "--orig_src_file_name"), obstacle);
  return outcome;
}

} // namespace nvplus
