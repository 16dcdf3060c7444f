// The linker does not find one of CUDA's libraries.
#include "Advice/Cures.h"
#include "Advice/Packages.h"
#include "Advice/Toolkits.h"
#include "Legacy/Libraries.h"
#include "Options/Quoting.h"

namespace nvplus {

static void offerSuccessors(Case &c, const string &name) {
  const Toolchain *toolchain = c.context.toolchain();
  const optional<Words> others = toolchain ? librariesInPlaceOf(name, toolchain->toolkit.libraryFolder) : std::nullopt;
  if (!others)
    return;
  Cure cure{.text =
                fmt::format("linked without the library `{}`, which is gone, and with any that has its content", name),
            .dropped = {{"-l" + name}, {"-l", name}}};
  for (const string &other : *others)
    cure.added.push_back("-l" + other);
  c.offerCure(cure);
}

void libraryFileNotFound(Case &c) {
  const auto *missing = c.fact<MissingLibraryFile>();
  if (missing && c.context.seeksCures)
    offerSuccessors(c, missing->linkName);
  const Library *library = missing ? libraryLinkedAs(missing->linkName) : nullptr;
  if (!library)
    return;
  c.report("NV0405", fmt::format("the linker does not find CUDA's library `{}`", missing->linkName));
  const Toolchain *toolchain = c.context.toolchain();
  if (!toolchain && !library->condaPackage.empty() && library->toolkitPackage.empty()) {
    c.advise(adviceToInstall(*library, c.context));
    return c.advise("or, if it is installed, name its folder in `LIBRARY_PATH`; conda's linker does not search the "
                    "system's folders");
  }
  if (!toolchain)
    return c.advise(fmt::format("link with `-LTOOLKIT/lib64{}`, and install the library if it is not there",
                                library->comesWithDriver ? "/stubs" : ""),
                    Claim::Placeholders);

  const string &base = toolchain->toolkit.libraryFolder;
  for (const string &folder : {base, base + "/stubs"}) {
    const string stem = joinPath(folder, "lib" + missing->linkName);
    if (!c.context.hasFile(stem + ".so") && !c.context.hasFile(stem + ".a"))
      continue;
    offerLinkFlags(c, {"-L" + folder});
    return c.suggest(
        {.text = fmt::format("link with `{}`", shellQuote("-L" + folder)), .change = Change{{"-L" + folder}}});
  }
  c.note(fmt::format("{} does not have it in {}", toolkitName(c.context), base));
  c.advise(library->condaPackage.empty() ? "install the whole toolkit" : adviceToInstall(*library, c.context));
}

} // namespace nvplus
