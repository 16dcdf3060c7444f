// A name that a standard header, or one of CUDA's libraries, declares.
#include "Advice/Cures.h"
#include "Advice/Edits.h"
#include "Knowledge/Libraries.h"
#include "Knowledge/StandardHeaders.h"

namespace nvplus {

/// Whether it is used as a function, a type or a macro. A plain variable is the user's, and misspelt.
static bool mayBeOfLibrary(const string &name, Tokens line) {
  const size_t at = findTokens(line, {name});
  return name.starts_with("std::") || name == toUpper(name) || name.ends_with("_t") ||
         (at != npos && textAt(line, at + 1) == "(");
}

static bool isTypoOfOwnName(Context &context, const string &name) {
  for (const string &file : context.userFiles())
    for (const Declaration &declaration : context.sourceFile(file).declarations())
      if (editDistance(declaration.name, name) <= 1)
        return true;
  return false;
}

static Words headersThatMayDeclare(Case &c, const string &name) {
  if (const string_view common = headerOfCommonName(name); !common.empty())
    return {string(common)};
  if (const Library *library = libraryWithPrefixOf(name)) {
    Words headers = split(library->headers.empty() ? library->otherHeaders : library->headers, ' ');
    std::erase_if(headers,
                  [&](const string &each) { return !c.context.toolkitHas(each) || sourcesInclude(c.context, each); });
    headers.resize(std::min<size_t>(headers.size(), 2));
    return headers;
  }
  if (!mayBeOfLibrary(name, c.line()) || isTypoOfOwnName(c.context, name))
    return {};
  const optional<string> found = c.context.standardHeaderOf(name);
  return found ? Words{*found} : Words();
}

/// Empty if the error is of another kind.
static string undeclaredNameOf(Case &c) {
  if (const auto *scope = c.fact<UnknownScope>())
    return scope->name;
  const auto *missing = c.fact<UndeclaredName>();
  return missing ? string(before(missing->name, "<")) : "";
}

void headerNotIncluded(Case &c) {
  const string name = c.isError() ? undeclaredNameOf(c) : "";
  // A mere launcher leaves plain C++ to the host compiler's own words.
  if (name.empty() || (c.context.kind == Context::HostLauncher && !c.context.isUnderRun))
    return;
  for (string header : headersThatMayDeclare(c, name)) {
    if (c.source().ends_with(".c"))
      header = cFormOf(header);
    // Whether `abs` cuts off a fraction depends on its header.
    if (!name.starts_with("__") && name != "abs")
      offerHeader(c, header, name);
    const bool canEdit = c.context.isUserFile(c.reportedAt().file);
    const Change change = canEdit ? Change{.edits = {includeAtTop(c, header)}} : Change{{"-include", header}};
    const Verdict verdict = c.test(change);
    const bool isLikely = verdict == Verdict::Unknown && canEdit && !headerOfCommonName(name).empty();
    if (verdict != Verdict::Cleared && !isLikely)
      continue;
    reportIfCured(c, change, "NV0103", fmt::format("`{}` is declared in <{}>, which is not included", name, header),
                  "include it; an older compiler or toolkit may have done so by chance");
    c.pointAt(afterLast(name, "::"));
    return c.suggest({.text = fmt::format("{} `#include <{}>`", canEdit ? "add" : "before that header, add", header),
                      .change = change});
  }
}

} // namespace nvplus
