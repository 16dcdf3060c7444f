// The many ways in which a compiler says that it does not know a name, an overload or a header.
#include "Rules/Advice.h"
#include "Rules/Families.h"
#include "Rules/Unavailable.h"
#include "Support/Pattern.h"

namespace nvplus {

static optional<string> nameInMessage(const Case &c) {
  if (const auto parts =
          c.match({R"(namespace "{}" has no member "{}")", R"(namespace "{}" has no member class "{}")"}))
    return readable((*parts)[0] + "::" + (*parts)[1]);
  if (const auto parts = c.match({"'{}' is not a member of '{}'", "'{}' in namespace '{}' does not name",
                                  "no member named '{}' in namespace '{}'", "no template named '{}' in namespace '{}'",
                                  "'{}': is not a member of '{}'"}))
    return readable((*parts)[1] + "::" + (*parts)[0]);
  if (const auto parts =
          c.match({R"(identifier "{}" is undefined)", R"(the global scope has no "{}")",
                   R"(incomplete type "{}" is not)", "{} is not a template", "'{}' was not declared in this scope",
                   "'{}' does not name a type", "use of undeclared identifier '{}'", "unknown type name '{}'",
                   "no template named '{}'", "'{}': identifier not found", "'{}': undeclared identifier"});
      parts && !c.mentions({"in device code"}))
    return string(afterLast((*parts)[0], "const "));
  return {};
}

static bool usesNamespace(Context &context, string_view scope) {
  const optional<Location> mention = findMention(context, fmt::format("using namespace {}", scope));
  return mention.has_value();
}

/// The table's name for one that may stand behind an alias or a using directive.
static string fullName(Context &context, const string &name) {
  if (name == "nvcuda")
    return "nvcuda::wmma";
  if (findName(name))
    return name;
  if (name.starts_with("wmma::"))
    return "nvcuda::" + name;
  if (contains(name, "::"))
    return resolveAlias(context, string(before(name, "::"))) + "::" + string(after(name, "::"));
  for (const NameHistory &history : findInNamespaces(name))
    if (usesNamespace(context, history.name.substr(0, history.name.rfind("::"))))
      return history.name;
  return name;
}

/// An unknown keyword gives syntax errors that need not name it, and derails the parser for the rest of the file.
void missingKeyword(Case &c) {
  const optional<Version> version = c.context.cudaVersion();
  if (c.message.tool != Tool::FrontEnd || !c.message.isError() || !version)
    return;
  for (const string &word : namesIn(before(c.line(), "//")))
    if (const optional<NameHistory> history = word.ends_with("__") ? findName(word) : std::nullopt;
        history && !history->in(*version) && findRelease(*version) && !c.isExplained &&
        !findMention(c.context, "define " + word))
      explainUnavailable(c, word, fmt::format("`{}`", word));
  if (c.isExplained)
    c.absorb([place = c.message.location](const Message &other) {
      return other.location.file == place.file && other.location.line >= place.line;
    });
}

/// A function that both half types have is unknown, in sources that use bfloat16 alone.
static void explainForBfloat16(Case &c, const string &name) {
  const auto isUsed = [&](const char *type) { return findMention(c.context, type).has_value(); };
  for (const char *type : {"__nv_bfloat16", "__nv_bfloat162"})
    if (const string overload = fmt::format("{}({})", name, type);
        !c.isExplained && findName(overload) && (isUsed(type) || isUsed(type + 2)) && !isUsed("__half") &&
        !isUsed("half") && !isUsed("__half2") && !isUsed("half2"))
      explainUnavailable(c, overload, fmt::format("`{}` for `{}`", name, type));
}

void missingName(Case &c) {
  if (!c.message.isError())
    return;
  const optional<string> named = nameInMessage(c);
  if (named && !isOneOf(*named, {"thrust", "cub", "cooperative_groups"})) {
    const string name = fullName(c.context, *named);
    explainForBfloat16(c, name);
    if (!c.isExplained)
      explainUnavailable(c, name, fmt::format("`{}`", name));
    return;
  }
  if (!named && !c.match({"name must be a namespace name", R"(name followed by "::" must be)",
                          "not a class or struct name", "'{}' has not been declared"}))
    return;
  // These name nothing, so the line has to.
  const string line = c.line();
  const string_view marked = leadingIdentifier(
      string_view(line).substr(offsetOfCodePoint(line, std::max(c.diagnostic.location.column, 1U) - 1)));
  for (const string &word : namesIn(c.line())) {
    if (c.isExplained || (c.message.caret && !c.diagnostic.sourceLine.empty() && !containsWord(word, marked)))
      continue;
    if (const string name = fullName(c.context, word); contains(name, "::") || name == "cooperative_groups")
      explainUnavailable(c, name, fmt::format("`{}`", name));
  }
}

/// `__half` for `const half *`, and `double` for a typedef of it.
static string bareType(Context &context, string_view type) {
  Words words = namesIn(type);
  std::erase_if(words, [](const string &word) { return isOneOf(word, {"const", "volatile", "__restrict__"}); });
  const string name = resolveAlias(context, join(words));
  return isOneOf(name, {"half", "half2", "nv_bfloat16", "nv_bfloat162"}) ? "__" + name : name;
}

void missingOverload(Case &c) {
  if (c.message.tool != Tool::FrontEnd || !c.message.isError())
    return;
  const string types(before(after(c.message.fullText(), " types are: "), "; "));
  const auto tryOverload = [&](const string &function, string_view type) {
    const string bare = bareType(c.context, type), name = fmt::format("{}({})", function, bare);
    if (!c.isExplained && findName(name))
      explainUnavailable(c, name, fmt::format("`{}` for `{}`", function, bare));
  };

  if (const auto call = c.match(
          {R"(no instance of overloaded function "{}")", R"(more than one instance of overloaded function "{}")"})) {
    const string_view first = before(types, ",");
    if (!(*call)[0].starts_with("atomic") || contains(first, "*"))
      tryOverload((*call)[0], first);
  } else if (const auto operation =
                 c.match({R"(no operator "{}" matches)", R"(more than one operator "{}" matches)"})) {
    tryOverload("operator" + (*operation)[0], before(types, " " + (*operation)[0] + " "));
  } else if (const auto conversion = c.match({R"(no suitable user-defined conversion from "{}")",
                                              R"(more than one user-defined conversion from "{}")",
                                              R"(more than one conversion function from "{}")"})) {
    for (const string &function : namesIn(c.line()))
      tryOverload(function, (*conversion)[0]);
    if (!c.isExplained && c.mentions({"to a built-in type"})) {
      const string bare = bareType(c.context, (*conversion)[0]);
      explainUnavailable(c, fmt::format("operator+({})", bare), fmt::format("arithmetic on `{}`", bare));
    }
  }
}

void missingHeader(Case &c) {
  if (const optional<string> header = missingHeaderOf(c.message); header && findName("<" + *header + ">"))
    explainUnavailable(c, "<" + *header + ">", "<" + *header + ">");
}

} // namespace nvplus
