// gcc does the preprocessing, so libstdc++'s tests for builtins answer for gcc and not for nvcc's
// older front end. The bridge makes them answer for both, and libstdc++ takes its portable paths.
#include "Repairs/BridgeQuirks.h"
#include "Repairs/FrontEndProbe.h"
#include "Repairs/HeaderRepair.h"
#include "Support/Pattern.h"

namespace nvplus {

static constexpr string_view traitTest = "_GLIBCXX_USE_BUILTIN_TRAIT";

/// The text of every header of the C++ library, by the name that includes it.
static std::map<string, string> readStandardLibrary(const HostCompiler &host) {
  std::map<string, string> headers;
  for (const string &folder : host.includeFolders) {
    if (!contains(folder, "/c++"))
      continue;
    for (const string &header : listTree(folder))
      headers.emplace(header, readFile(joinPath(folder, header)).value_or(""));
  }
  return headers;
}

/// The names that the text asks about with these macros.
static Words builtinsTestedIn(string_view text, std::initializer_list<string_view> tests) {
  Words names;
  for (const string_view test : tests)
    for (size_t at = findWord(text, test); at != npos; at = findWord(text, test, at + 1))
      if (string_view rest = trimLeft(text.substr(at + test.size())); consume(rest, "(") && rest.starts_with("__"))
        addOnce(names, string(leadingIdentifier(rest)));
  return names;
}

/// The toolkit's own libcu++ asks gcc too, and adds the two underscores itself.
static Words builtinsTestedByToolkit(const Toolchain &toolchain) {
  Words names;
  for (const string &folder : {joinPath(toolchain.headerFolder, "cuda"), joinPath(toolchain.headerFolder, "cccl/cuda")})
    for (const string &header : listTree(folder)) {
      const string text = readFile(joinPath(folder, header)).value_or("");
      for (const string_view line :
           containsAny(text, {"_builtin(", "_BUILTIN("}) ? splitLines(text) : vector<string_view>()) {
        const string test = replaceAll(replaceAll(before(line, "//"), "__check_builtin(", "__has_builtin(__"),
                                       "_CCCL_CHECK_BUILTIN(", "__has_builtin(__");
        for (const string &name : builtinsTestedIn(test, {"__has_builtin", "_CCCL_HAS_BUILTIN"}))
          addOnce(names, name);
      }
    }
  return names;
}

/// Those that gcc has, and the front end does not.
static Words rejectedBuiltins(const Plan &plan, const Words &names) {
  Words rejected = builtinsUnknownToFrontEnd(plan, names);
  // These two give a _Float128, and the front end reports a missing type once only.
  if (frontEndLacks(plan, "_Float32"))
    append(rejected, {"__builtin_nansf128", "__builtin_nansq"});
  return rejected;
}

static void hideRejectedBuiltins(HeaderSurvey &survey, const std::map<string, string> &headers) {
  const Words ofToolkit = builtinsTestedByToolkit(survey.plan.toolchain);
  Words tested = ofToolkit;
  for (const auto &[header, text] : headers)
    append(tested, builtinsTestedIn(text, {"__has_builtin", "_GLIBCXX_HAS_BUILTIN", traitTest}));
  const Words rejected = rejectedBuiltins(survey.plan, tested);
  const auto rejectedOf = [&](Words names) {
    std::erase_if(names, [&](const string &name) { return !has(rejected, name); });
    return names;
  };
  for (const auto &[header, text] : headers) {
    if (!rejectedOf(builtinsTestedIn(text, {traitTest})).empty())
      addOnce(survey.effect.view.flags, string("-D_GLIBCXX_DO_NOT_USE_BUILTIN_TRAITS"));
    if (const Words names = rejectedOf(builtinsTestedIn(text, {"__has_builtin", "_GLIBCXX_HAS_BUILTIN"}));
        !names.empty())
      survey.patch(header, fmt::format(R"((__has_builtin|_GLIBCXX_HAS_BUILTIN) ?\(({})\))", join(names, "|")), "0");
  }
  // An overlay cannot reach the toolkit's headers, but gcc expands macros inside __has_builtin. A name that
  // libstdc++ also gives to a template has to stay, since it is part of mangled names.
  for (const string &name : rejectedOf(ofToolkit))
    if (std::none_of(headers.begin(), headers.end(),
                     [&](const auto &header) { return containsWord(header.second, "struct " + name); }))
      survey.effect.view.flags.push_back(fmt::format("-D{0}={0}_hidden", name));
}

/// Whether the quirk applies.
static bool respell(HeaderSurvey &survey, const Quirk &quirk, const std::map<string, string> &headers) {
  if (!has(survey.plan.toolchain.toolkit.dialects, quirk.dialect))
    return false;
  Words concerned;
  for (const auto &[header, text] : headers)
    if (contains(text, quirk.trigger) && !search(text, quirk.expression).empty())
      concerned.push_back(header);
  if (concerned.empty() || compilesToObject(survey.plan, quirk.sample, quirk.dialect))
    return false;
  for (const string &header : concerned)
    survey.patch(header, string(quirk.expression), string(quirk.replacement),
                 quirk.keepsMeaning ? HeaderPatch::KeepsMeaning : HeaderPatch::FrontEndOnly);
  return true;
}

static void surveyStandardLibrary(HeaderSurvey &survey) {
  const Plan &plan = survey.plan;
  const HostCompiler &host = *plan.toolchain.host;
  const std::map<string, string> headers = readStandardLibrary(host);
  hideRejectedBuiltins(survey, headers);

  Words lacking;
  for (const Quirk &quirk : standardLibraryQuirks())
    if (respell(survey, quirk, headers))
      lacking.emplace_back(quirk.name);

  // libstdc++ uses an extended floating-point type where gcc defines its number of digits.
  for (const char *type : {"BFLT16", "FLT16", "FLT32", "FLT64", "FLT128", "FLT32X", "FLT64X"})
    if (host.family == HostCompiler::Gcc && host.version.majorNumber >= 13 && frontEndLacks(plan, type))
      survey.effect.view.flags.push_back(fmt::format("-U__{}_DIG__", type));
  if (host.family == HostCompiler::Gcc && frontEndLacks(plan, "__is_same"))
    survey.effect.view.flags.emplace_back("-D__is_same=__is_same_as");

  if (!survey.effect.view.flags.empty() || !survey.effect.patches.empty())
    survey.effect.reason = fmt::format("the C++ library of {} uses builtins and syntax that CUDA {}'s front end lacks",
                                       host.name(), plan.toolchain.toolkit.version.text());
  if (!lacking.empty())
    survey.effect.reason += fmt::format(" ({})", join(lacking, "; "));
}

static optional<Effect> bridgeStandardLibrary(const Plan &plan) {
  return isBridgedPair(plan) ? surveyHeaders(plan, "bridge", surveyStandardLibrary) : std::nullopt;
}

const Repair bridgeRepair = {.name = "bridge", .forNvcc = bridgeStandardLibrary};

} // namespace nvplus
