// A word that the host compiler takes for a file, and that names none.
#include "Advice/Case.h"

namespace nvplus {

/// A library that the build names by its path, in a toolkit that is not installed.
static void offerToolkitsLibrary(Case &c, const string &path) {
  const Toolchain *toolchain = c.context.toolchain();
  if (!toolchain || !startsWithAny(fileName(path), {"libcu", "libnv", "libnpp"}) || c.context.hasFile(parentOf(path)))
    return;
  const string own = joinPath(toolchain->toolkit.libraryFolder, fileName(path));
  if (c.context.hasFile(own))
    c.offerCure({.text = fmt::format("linked {} in place of {}", own, path), .added = {own}, .dropped = {{path}}});
}

void inputThatIsGone(Case &c) {
  const auto *missing = c.fact<MissingInputFile>();
  if (!missing || !c.context.seeksCures)
    return;
  const string &word = missing->path;
  const bool hidesWarning = word.starts_with("/wd") && toNumber(word.substr(3));
  if (!hidesWarning && !isOneOf(word, {"/W0", "/W1", "/W2", "/W3", "/W4", "/EHsc", "/bigobj", "/nologo"}))
    return offerToolkitsLibrary(c, word);
  c.offerCure({.kind = Cure::OfOldHabit,
               .text = fmt::format("left out `{}`, a flag of Visual Studio's that changes no result", word),
               .dropped = {{word}},
               .sign = ""});
}

} // namespace nvplus
