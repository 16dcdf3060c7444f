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

void missingName(Case &c) {
  if (!c.message.isError())
    return;
  const optional<string> named = nameInMessage(c);
  if (named && !isOneOf(*named, {"thrust", "cub", "cooperative_groups"})) {
    const string name = fullName(c.context, *named);
    return explainUnavailable(c, name, fmt::format("`{}`", name));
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

void featureNeedsArchitecture(Case &c) {
  string feature;
  optional<unsigned> lowest;
  if (c.match({"__cluster_dims__ is not supported for this GPU"})) {
    feature = "`__cluster_dims__`";
    lowest = 90;
  } else if (const Words parts =
                 search(c.message.text, R"(([A-Za-z ]+) (is|are) only supported for sm_([0-9]+) and up)");
             !parts.empty()) {
    feature = "this use of " + string(trim(afterLast(parts[1], "error ")));
    lowest = toNumber(parts[3]);
  }
  if (!lowest)
    return;
  vector<Architecture> failing = c.context.targets();
  std::erase_if(failing, [&](const Architecture &each) { return each.number >= *lowest; });
  c.report("NV0101", fmt::format("{} needs sm_{} or newer{}", feature, *lowest,
                                 failing.empty() ? "" : ", but the target is " + listing(namesOf(failing))));
  if (!failing.empty())
    noteTarget(c, failing.front());
  adviseArchitecture(c, lowestSupported(c.context, *lowest), failing);
  c.group = feature;
}

} // namespace nvplus
