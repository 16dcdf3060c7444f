// How nvcc's front end, gcc, clang and MSVC word mistakes in C++.
#include "Facts/Symbols.h"
#include "Facts/Wordings.h"
#include "Support/Pattern.h"

namespace nvplus {

/// The text after "argument types are: " or "operand types are: ".
static string listedTypes(const Message &message) {
  for (const string &detail : message.details)
    if (contains(detail, " types are: "))
      return readable(after(detail, " types are: "));
  return "";
}

static Fact readUnknownHostFeature(const Message &message) {
  if (containsAny(message.text, {"\"_Float", "__builtin_nansf128"}))
    return UnknownHostFeature{UnknownHostFeature::FloatType};
  if (contains(message.text, "attribute \"__malloc__\""))
    return UnknownHostFeature{UnknownHostFeature::MallocArguments};
  if (contains(message.text, "exception specification is incompatible"))
    return UnknownHostFeature{UnknownHostFeature::ExceptionSpecification};
  return {};
}

static Fact readUndeclaredName(const Message &message) {
  if (const auto fields = scanFields(
          message.text,
          {R"(namespace "{scope}" has no member "{name}")", R"(namespace "{scope}" has no member class "{name}")",
           R"(class "{scope}" has no member "{name}")", "'{name}' is not a member of '{scope}'",
           "'{name}' in namespace '{scope}' does not name", "'{scope}' has no member named '{name}'",
           "no member named '{name}' in namespace '{scope}'", "no member named '{name}' in '{scope}'",
           "no template named '{name}' in namespace '{scope}'", "no type named '{name}' in namespace '{scope}'",
           "'{name}': is not a member of '{scope}'"})) {
    const string scope = (*fields)["scope"];
    return UndeclaredName{readable(fmt::format("{}::{}", afterLast(before(scope, "' {aka"), " "), (*fields)["name"]))};
  }
  if (const auto fields = scanFields(message.text, {"{name} is not a template", "no template named '{name}'"}))
    return UndeclaredName{replaceAll((*fields)["name"], "'", ""), true};
  if (const auto fields = scanFields(
          message.text, {R"({}identifier "{name}" is undefined)", R"(the global scope has no "{name}")",
                         R"(incomplete type "{name}" is not)", "'{name}' was not declared in this scope",
                         "'{name}' does not name a type", "'{name}' undeclared",
                         "use of undeclared identifier '{name}'", "unknown type name '{name}'",
                         "implicit declaration of function '{name}'", "there are no arguments to '{name}' that depend",
                         "'{name}': identifier not found", "'{name}': undeclared identifier"})) {
    const string name = (*fields)["name"];
    return UndeclaredName{string(afterLast(name, "const "))};
  }
  // Other standard headers declare these classes, without defining them.
  if (const auto fields = scanFields(message.text, {"variable 'std::{name} {}' has initializer but incomplete type",
                                                    "aggregate 'std::{name} {}' has incomplete type",
                                                    "field '{}' has incomplete type 'std::{name}'"}))
    return UndeclaredName{fmt::format("std::{}", leadingIdentifier((*fields)["name"]))};
  if (const auto fields = scanFields(message.text, {"name must be a namespace name", R"(name followed by "::" must be)",
                                                    "not a class or struct name", "'{name}' has not been declared"}))
    return UnknownScope{(*fields)["name"]};
  return {};
}

static Fact readMissingHeader(const Message &message) {
  const auto fields =
      scanFields(message.text, {"Cannot open include file: '{header}'", "{header}: No such file or directory",
                                "'{header}' file not found", "cannot open source file \"{header}\""});
  const bool isOfCompiler = message.location.isKnown() || message.tool == Tool::Program || message.tool == Tool::Msvc;
  if (!fields || !isOfCompiler || containsAny((*fields)["header"], {": ", " file "}))
    return {};
  return MissingHeader{(*fields)["header"]};
}

static Fact readMismatch(const Message &message) {
  if (const auto fields = scanFields(message.text, {R"(no instance of overloaded function "{name}")",
                                                    R"(more than one instance of overloaded function "{name}")"}))
    return NoOverload{(*fields)["name"], parameterTypesIn(listedTypes(message)), message.text.starts_with("more")};
  if (const auto fields = scanFields(
          message.text, {R"(no operator "{symbol}" matches)", R"(more than one operator "{symbol}" matches)"})) {
    const string symbol = (*fields)["symbol"], types = listedTypes(message), separator = " " + symbol + " ";
    Words operands = {string(before(types, separator))};
    if (contains(types, separator))
      operands.emplace_back(after(types, separator));
    return NoOperator{symbol, operands};
  }
  if (const auto fields =
          scanFields(message.text, {R"(no suitable conversion function from "{from}" to "{to}")",
                                    R"(no suitable user-defined conversion from "{from}" to "{to}")",
                                    R"(no suitable constructor exists to convert from "{from}" to "{to}")",
                                    R"(more than one user-defined conversion from "{from}" to "{to}")",
                                    R"(more than one conversion function from "{from}" to "{to}")",
                                    R"(more than one conversion function from "{from}" to a built-in type)",
                                    "could not convert '{}' from '{from}' to '{to}'",
                                    "no viable conversion from '{from}' to '{to}'"}))
    return NoConversion{readable((*fields)["from"]), readable((*fields)["to"])};
  if (const auto fields =
          scanFields(message.text, {"too few arguments to function '{signature}'", "too few arguments"}))
    return WrongArguments{qualifiedName((*fields)["signature"]), true};
  if (const auto fields = scanFields(message.text, {"no matching function for call to '{signature}'",
                                                    "too many arguments to function '{signature}'"}))
    return WrongArguments{qualifiedName((*fields)["signature"]), false, message.text.starts_with("too")};
  if (scanFields(message.text, {"return value type does not match", "a value of type {} cannot be "}))
    return WrongValue{};
  if (message.text.starts_with("too many arguments"))
    return WrongArguments{.areTooMany = true};
  if (const auto fields =
          scanFields(message.text, {R"(argument of type "{given}"{}is incompatible with parameter of type "{wanted}")",
                                    "cannot convert '{given}'{}to '{wanted}'",
                                    "cannot convert argument {} from '{given}' to '{wanted}'", "cannot convert '"}))
    return WrongArguments{.given = readable((*fields)["given"]), .wanted = readable((*fields)["wanted"])};
  if (const auto fields =
          scanFields(message.text, {R"({}incompatible with corresponding format string{}argument has type "{type}")",
                                    "{}incompatible with corresponding format string", "{}passed through ellipsis"}))
    return WrongFormatArgument{(*fields)["type"]};
  return {};
}

static Fact readFeatureNeedsTarget(const Message &message) {
  if (contains(message.text, "cannot specify max blocks per cluster for this GPU"))
    return FeatureNeedsTarget{"a limit on the blocks of a cluster", {90}};
  for (const string_view keyword : {"__cluster_dims__", "__block_size__"})
    if (message.text.starts_with(fmt::format("{} is not supported for this GPU architecture", keyword)))
      return FeatureNeedsTarget{fmt::format("`{}`", keyword), {90}};
  for (const string_view verb : {" is ", " are "})
    for (const string_view phrase : {"only supported for ", "only allowed for ", "only available for ", "supported on ",
                                     "not supported on arch < "}) {
      const string lead = fmt::format("{}{}", verb, phrase);
      string_view rest = after(message.text, lead);
      consume(rest, "architecture ");
      const optional<Architecture> lowest = Architecture::parse(leadingIdentifier(rest));
      if (!lowest || !startsWithAny(rest, {"sm_", "compute_"}))
        continue;
      const string_view feature = afterLast(afterLast(before(message.text, lead), "error "), "\"");
      return FeatureNeedsTarget{fmt::format("this use of {}", trim(feature)), *lowest};
    }
  return {};
}

/// A header's own demand for a dialect, in whatever words, or a compiler's.
static Fact readDialectDemand(const Message &message) {
  const string text = toLower(message.text);
  if (containsAny(text,
                  {"may not appear in a constexpr function", "constexpr function must contain exactly one return"}))
    return DialectTooOld{"14"};
  const bool isOfCompiler = containsAny(text, {"only available with", "requires at least '/std:"}) ||
                            scanFields(text, {"{} a c++{} feature", "{} a c++{} extension"});
  const bool isDemand = containsAny(text, {"#error", "static assertion", "static_assert", "requires at least c++"}) &&
                        containsAny(text, {"requir", "need", "at least", "less than", "only support", "or later"});
  if (!(isDemand || isOfCompiler) || containsAny(text, {"gcc", "clang", "visual studio", "deprecated and"}))
    return {};
  for (size_t at = text.find("c++"); at != npos; at = text.find("c++", at + 1)) {
    string_view year = leadingIdentifier(trimLeft(string_view(text).substr(at + 3)));
    if (year.size() == 4)
      consume(year, "20");
    if (isOneOf(year, {"11", "14", "17", "20"}))
      return DialectTooOld{string(year)};
  }
  return {};
}

static Fact readDeclarationFault(const Message &message) {
  const string &text = message.text;
  if (const auto fields = scanFields(text, {"function \"{name}({types})\" has already been defined"}))
    return Redefinition{(*fields)["name"], parameterTypesIn("(" + (*fields)["types"] + ")")};
  if (text.starts_with("declaration is incompatible with"))
    return ConflictingDeclaration{};
  if (startsWithAny(text, {"expression must have a constant value", "a variable length array cannot have static"}))
    return NotConstant{};
  if (contains(text, "parameter packs not expanded"))
    return UnexpandedPack{};
  if (containsAny(text, {"unimplemented for this system", "STATIC_ASSERTION_FAILURE<false>"}))
    return NoDeviceBackEnd{};
  if (startsWithAny(text, {"expected ", "syntax error", "type name is not allowed"}))
    return SyntaxError{};
  return {};
}

Fact readCodeFact(const Message &message) {
  for (const auto read : {readUnknownHostFeature, readUndeclaredName, readMissingHeader, readMismatch,
                          readFeatureNeedsTarget, readDialectDemand, readDeclarationFault})
    if (Fact fact = read(message); fact.has_value())
      return fact;
  return {};
}

optional<OnceTolerated> toleranceFor(const Message &message) {
  const string &code = message.code;
  if (!message.isError())
    return {};
  if (isOneOf(code, {"-Werror", "-Werror=permissive"}))
    return OnceTolerated{"-Wno-error"};
  if (code.starts_with("-Werror="))
    return OnceTolerated{replaceAll(code, "-Werror", "-Wno-error")};
  if (code == "-Wnarrowing")
    return OnceTolerated{"-Wno-narrowing"};
  // gcc 14 made errors of the last four, in C.
  if (isOneOf(code, {"-fpermissive", "-Wimplicit-function-declaration", "-Wimplicit-int", "-Wint-conversion",
                     "-Wincompatible-pointer-types"}))
    return OnceTolerated{"-fpermissive"};
  // With `using namespace std;`, a project's own name meets one that C++17 has added.
  const Fact mistake = readMistakeFact(message);
  const auto *ambiguous = std::any_cast<AmbiguousName>(&mistake);
  const bool isNewInStd =
      ambiguous && isOneOf(ambiguous->name, {"byte", "data", "size", "empty", "sample", "gcd", "lcm", "clamp", "apply",
                                             "reduce", "beta", "any", "optional", "variant", "invoke", "visit"});
  if (isNewInStd || containsAny(message.text, {"ISO C++17 does not allow", "dynamic exception specifications are"}))
    return OnceTolerated{};
  return {};
}

} // namespace nvplus
