// A header refuses the C++ standard.
#include "Advice/Cures.h"
#include "Advice/Legacy.h"
#include "Advice/Toolkits.h"
#include "Knowledge/Libraries.h"
#include "Legacy/Dialect.h"
#include "Repairs/RemovedNames.h"

namespace nvplus {

static Cure cureOfDialect(Case &c, const Library &library, const string &year) {
  return {.text = fmt::format("compiled as C++{}, which {} needs", year, library.title),
          .dialect = year,
          .sign = signOfInclude(c)};
}

/// Only PyTorch's main headers state the demand, and the others just fail.
static void offerDialectOfTorch(Case &c) {
  const Invocation &invocation = c.context.invocation;
  const Library *library = libraryOfFile(c.reportedAt().file);
  if (library && library->title == "PyTorch" && isDialectBefore17(invocation.value(Opt::Std)) && c.isFirstError() &&
      torchNeedsDialect17(torchHeadersOf(invocation)))
    c.offerCure(cureOfDialect(c, *library, "17"));
}

void libraryNeedsDialect(Case &c) {
  if (c.context.seeksCures)
    offerDialectOfTorch(c);
  const auto *dialect = c.fact<DialectTooOld>();
  if (!dialect || !c.isError())
    return;
  const Library *library = libraryOfFile(c.reportedAt().file);
  string subject =
      fileName(c.reportedAt().file).empty() ? "this code" : string(afterLast(fileName(c.reportedAt().file), "\\"));
  if (library)
    subject = library->isNvidias() ? fmt::format("the {} of {}", library->title, toolkitName(c.context))
                                   : string(library->title);
  const Argument *given = c.context.invocation.last(Opt::Std);
  if (given && toNumber(afterLast(given->value, "+")) >= toNumber(dialect->needed) && !given->value.ends_with("98")) {
    c.guess("NV0707", fmt::format("the host compiler is too old for `-std={}`, and nvcc drops that flag", given->value),
            "see which compiler `-ccbin` or `gcc --version` names");
    return c.advise(fmt::format("use a host compiler that has C++{}", dialect->needed));
  }
  const string contrast = given ? fmt::format(", but the command has `-std={}`", given->value) : "";
  c.report("NV0707", fmt::format("{} needs C++{}{}", subject, dialect->needed, contrast));
  const string flag = "-std=c++" + dialect->needed;
  c.suggest({.text = fmt::format("compile with `{}`", flag),
             .change = Change{{flag}, c.context.invocation.wordsOf(Opt::Std)}});
  // A project's own demand is for its authors to settle.
  if (library)
    c.offerCure(cureOfDialect(c, *library, dialect->needed));
  if (library && library->isNvidias() && dialect->needed == "17")
    suggestLegacy(c);
}

} // namespace nvplus
