// Few people write nvcc's command themselves, so a flag is put into the words of the tool that does.
#include "Correlate/Trace.h"
#include "Knowledge/Libraries.h"
#include "Platform/Files.h"
#include "Review/Checks.h"

namespace nvplus {

/// One way to say a thing, and the value for it.
struct Way {
  string_view BuildSystem::*words;
  string value;
};

/// The best first.
static vector<Way> waysToSet(const Suggestion &suggestion, const string &source) {
  const Invocation flags(suggestion.sets);
  const Way asFlag{&BuildSystem::passFlag, join(suggestion.sets)};
  if (targetSetBy(suggestion))
    return {{&BuildSystem::setArchitecture}};
  if (flags.has(Opt::CompilerBindir))
    return {{&BuildSystem::setHostCompiler, flags.value(Opt::CompilerBindir)}};
  if (flags.has(Opt::Std))
    return {{&BuildSystem::setDialect, string(afterLast(flags.value(Opt::Std), "+"))}};
  if (flags.has(Opt::RelocatableDeviceCode))
    return {{&BuildSystem::compileSeparately}, asFlag};
  if (flags.has(Opt::DeviceLink))
    return {{&BuildSystem::linkDeviceCode}};
  if (flags.has(Opt::X))
    return {{&BuildSystem::compileAsCuda, source.empty() ? "FILE" : string(fileName(source))}};
  if (flags.has(Opt::Library))
    return {{&BuildSystem::linkLibrary, flags.value(Opt::Library)}};
  if (flags.has(Opt::LibraryPath))
    return {{&BuildSystem::libraryFolder, flags.value(Opt::LibraryPath)}};
  if (flags.has(Opt::IncludePath))
    return {{&BuildSystem::includeFolder, join(flags.includeFolders(), ":")}};
  const auto isPlainFlag = [](const Argument &each) { return each.option && !each.is(Opt::LinkerOptions); };
  return !flags.arguments().empty() && std::ranges::all_of(flags.arguments(), isPlainFlag) ? vector{asFlag}
                                                                                           : vector<Way>();
}

/// Build systems have words of their own for the toolkit's folders.
static void preferToolkitWays(vector<Way> &ways, const Explanation &explanation) {
  if (ways.empty() || ways[0].words != &BuildSystem::includeFolder)
    return;
  if (explanation.diagnostic.code == "NV0202")
    ways.insert(ways.begin(), {&BuildSystem::includeToolkit});
  else if (explanation.diagnostic.code == "NV0203")
    ways.insert(ways.begin(), {&BuildSystem::includeCccl});
}

/// Empty if it asks for something that is not known.
static string filledIn(string_view words, const string &value, const Suggestion &suggestion) {
  string text = replaceAll(replaceAll(words, "{}", value), "{name}", value);
  if (contains(text, "{target}")) {
    const Library *library = libraryLinkedAs(value);
    if (!library || library->cmakeTarget().empty())
      return "";
    return replaceAll(text, "{target}", library->cmakeTarget()) + ", after `find_package(CUDAToolkit REQUIRED)`";
  }
  const optional<Architecture> target = targetSetBy(suggestion);
  if (!target)
    return text;
  const string digits = target->digits(), major = std::to_string(target->number / 10);
  text = replaceAll(replaceAll(text, "{number}", digits), "{real}", target->suffix ? "-real" : "");
  return replaceAll(text, "{dotted}", major + "." + digits.substr(major.size()));
}

/// PyTorch writes its own as `-gencode=arch=...`, and none at all if setup.py has any.
static bool hasTargetsFromSetup(const Invocation &invocation) {
  return std::ranges::any_of(invocation.wordsOfTargets(),
                             [](const Words &words) { return !words[0].starts_with("-gencode="); });
}

static string wayOf(const BuildSystem &system, const vector<Way> &ways, const Suggestion &suggestion) {
  for (const auto &[words, value] : ways)
    if (!(system.*words).empty())
      return filledIn(system.*words, value, suggestion);
  return "";
}

static string wayFor(const Suggestion &suggestion, const Explanation &explanation, Context &context) {
  const BuildSystem *system = context.buildSystem;
  if (!system && explanation.message->tool == Tool::Msvc)
    system = buildSystemShownBy(".vcxproj");
  const bool isSettingOfCmake = containsAny(suggestion.text, {"`-DCMAKE_", "`-DCUDA_TOOLKIT", "`-DCUDAToolkit"});
  vector<Way> ways = isSettingOfCmake ? vector<Way>{{&BuildSystem::passToCmake}}
                                      : waysToSet(suggestion, sourceOf(*explanation.message, context));
  preferToolkitWays(ways, explanation);
  string way = system ? wayOf(*system, ways, suggestion) : "";
  if (contains(way, "TORCH_CUDA_ARCH_LIST") && hasTargetsFromSetup(context.invocation))
    way = "change the architectures that setup.py names, for which it may have a variable";
  if (way.empty() && ((system && system->isInstaller) || context.isInDockerBuild))
    way = wayOf(waysByVariable(), ways, suggestion);
  if (way.empty())
    return "";
  const string_view byEnv = context.isInDockerBuild && contains(way, "set `") ? ", with `ENV` in the Dockerfile" : "";
  return fmt::format("; {}{}{}", system ? fmt::format("in {}, ", system->name) : "", way, byEnv);
}

void addWaysOfTool(Explanation &explanation, Context &context) {
  for (Suggestion &suggestion : explanation.suggestions)
    suggestion.rest.insert(0, wayFor(suggestion, explanation, context));
}

} // namespace nvplus
