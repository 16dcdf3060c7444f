// An undefined symbol that one of CUDA's libraries defines.
#include "Advice/Cures.h"
#include "Knowledge/Libraries.h"
#include "Options/Quoting.h"

namespace nvplus {

static Words flagsToLink(const Library &library, Context &context) {
  Words flags = {fmt::format("-l{}", library.linkName)};
  if (const Toolchain *toolchain = context.kind == Context::HostLauncher ? context.toolchain() : nullptr)
    flags.insert(flags.begin(), "-L" + toolchain->toolkit.libraryFolder + (library.comesWithDriver ? "/stubs" : ""));
  return flags;
}

static string listingOfSymbols(Case &c, const string &library) {
  if (c.isFromMicrosoftLinker() || c.context.isOnWindows())
    return fmt::format("`dumpbin /linkermember {}.lib`", library);
  return fmt::format("`nm -D lib{}.so`", library);
}

void libraryNotLinked(Case &c) {
  const auto *missing = c.fact<UndefinedSymbol>();
  const auto [library, isCertain] = missing ? ownerOfSymbol(missing->symbol) : SymbolOwner();
  if (!library)
    return;
  const string name(library->linkName);
  const Invocation &invocation = c.context.invocation;
  const bool isAddedByNvcc =
      name == "cudart" && c.context.kind == Context::Nvcc && invocation.value(Opt::Cudart) != "none";
  if (isAddedByNvcc)
    return;
  const Words linked = invocation.values(Opt::Library);
  const bool isNamed = has(linked, name) || has(linked, name + "_static");

  const Change linking{flagsToLink(*library, c.context)};
  const Verdict verdict = c.test(linking);
  // The user's own functions may have names like a library's.
  const bool isUsers = !findFunction(c.context, missing->symbol).empty();
  if (!isCertain && verdict != Verdict::Cleared && (isUsers || verdict == Verdict::Persists))
    return;

  if (isCertain && !isUsers) {
    Words flags = linking.added;
    if (has(linked, name + "_static"))
      flags.back() += "_static";
    offerLinkFlags(c, flags);
  }

  string_view state = isNamed ? "but the linker did not take it from there" : "which is not linked";
  if (!c.context.knowsCommand())
    state = "which is not linked, or is older than its headers";
  if (isCertain || verdict == Verdict::Cleared)
    c.report("NV0405", fmt::format("`{}` is in CUDA's library `{}`, {}", missing->symbol, name, state));
  else
    c.guess("NV0405", fmt::format("it is in CUDA's library `{}`, {}", name, state),
            listingOfSymbols(c, name) + " lists what that library defines");

  if (verdict == Verdict::Persists)
    c.advise("take that library from the toolkit whose headers declared the function");
  else if (c.isFromMicrosoftLinker())
    c.suggest({.text = fmt::format("link `{}.lib`", name == "nvidia-ml" ? "nvml" : name),
               .claim = Claim::Judgement,
               .sets = {"-l" + name}});
  else
    c.suggest(
        {.text = fmt::format("link with `{}`", shellCommand(linking.added)), .change = linking, .sets = {"-l" + name}});
  if (!c.context.knowsCommand())
    c.advise("or, if the link has it, put it after the objects, and take it from the toolkit that compiled them");
  if (name == "nvToolsExt")
    c.advise("or include <nvtx3/nvToolsExt.h>, which needs no library; CUDA 12.9 and later have only that");
  if (name == "cudart" && !isNamed && !c.context.buildSystem)
    c.advise("or link with nvcc, which adds the runtime by itself");
}

} // namespace nvplus
