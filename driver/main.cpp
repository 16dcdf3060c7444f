// Tells the modes apart, and turns what they end with into our own end.
#include "Legacy/CiccStep.h"
#include "Pipeline/Finisher.h"
#include "Platform/Conventions.h"
#include "Platform/Foreground.h"
#include "Platform/Interruption.h"
#include "Platform/System.h"
#include "Reach/Reach.h"
#include "Render/Lines.h"
#include "Rules/Notices.h"
#include "Toolchain/Checkout.h"
#include "Toolchain/Pin.h"
#include "Toolchain/Programs.h"
#include "Views/GccStep.h"
#include "driver/Modes.h"
#include "driver/Output.h"

using namespace nvplus;

/// A pin lies beside the link that the caller used, which /proc/self/exe does not show.
static string pathAsCalled(const string &name) {
  if (namesFolder(name))
    return absolutePath(name);
  for (const string &folder : foldersOnPath())
    if (isSameFile(joinPath(folder, name), ownProgram()))
      return absolutePath(joinPath(folder, name));
  return ownProgram();
}

static bool isNvccOrOurselves(string_view word) { return isNvccName(word) || programName(word) == "nvcc-plus"; }

static bool isAnyHostCompiler(string_view word) { return isHostCompilerName(word) || (onWindows && isMsvcName(word)); }

static Exit runLauncherOrNvcc(Call call, std::ptrdiff_t firstWord) {
  auto first = call.arguments.begin() + firstWord;
  Chain chain;
  const auto take = [&](bool (*fits)(string_view)) {
    if (first == call.arguments.end() || !fits(*first))
      return string();
    string word = *first;
    first = call.arguments.erase(first);
    return word;
  };
  const string cache = take(isCompilerCacheName);
  chain.cache = cache.empty() ? "" : findProgram(cache);
  if (!cache.empty() && chain.cache.empty())
    return reportMissing(cache);
  chain.compiler = take(isAnyHostCompiler);
  if (!chain.compiler.empty())
    return launchHostCompiler(std::move(call), chain);
  chain.compiler = take(isNvccOrOurselves);
  return compile(std::move(call), chain);
}

/// CMake puts a launcher before any compiler, and before any other launcher.
static Exit launchAnything(Call call) {
  const Words &words = call.arguments;
  if (words.empty())
    throw UsageError("this name is for CMake's launchers");
  const string &compiler = words.size() > 1 && isCompilerCacheName(words[0]) ? words[1] : words[0];
  if (isHostCompilerName(compiler) || isNvccOrOurselves(compiler)) {
    leaveReach();
    return runLauncherOrNvcc(std::move(call), 0);
  }
  Command command{words};
  command.words[0] = findProgram(words[0]);
  if (command.words[0].empty())
    return reportMissing(words[0]);
  replaceProcess(command);
}

/// The first argument is a compiler that a build under `run` was about to start.
static Exit launchReached(Call call) {
  string &compiler = call.arguments.at(0);
  if (exists(compiler))
    return runLauncherOrNvcc(std::move(call), 0);
  const string absent = compiler;
  const Invocation invocation({call.arguments.begin() + 1, call.arguments.end()});
  compiler = standInFor(absent, invocation);
  if (compiler.empty())
    return reportMissing(absent);
  const Exit exit = runLauncherOrNvcc(std::move(call), 0);
  if (exit.succeeded())
    noteStandIn(absent, invocation);
  return exit;
}

/// After `run`, our options end where the command starts.
static Words takeLeadingOptions(Call &call) {
  const auto end = std::find_if(call.arguments.begin(), call.arguments.end(),
                                [](const string &word) { return word == "--" || !word.starts_with('-'); });
  Words own(call.arguments.begin(), end);
  call.arguments.erase(call.arguments.begin(), end != call.arguments.end() && *end == "--" ? end + 1 : end);
  return own;
}

static Exit runSubcommand(const string &name, Exit (*subcommand)(const Call &), Call call) {
  const bool takesCommand = subcommand == run || subcommand == fix;
  const Words rest = call.settings.takeFrom(takesCommand ? takeLeadingOptions(call) : call.arguments);
  if (call.settings.help || has(rest, "--help") || has(rest, "-h")) {
    writeTo(standardOutput, helpOn(name));
    return {};
  }
  if (isOneOf(name, {"fix", "install", "pin", "clangd"}))
    refuseOnWindows(name);
  (takesCommand ? call.subcommandOptions : call.arguments) = rest;
  for (const string &option : call.subcommandOptions)
    if (subcommand != fix || !isOneOf(option, {"--diff", "--allow-dirty", "--allow-no-vcs"}))
      throw UsageError(fmt::format("{} has no option `{}`; a command's own options follow its name", name, option));
  if (answerAboutOurselves(call.settings))
    return {};
  if (takesCommand && call.arguments.empty())
    throw UsageError(fmt::format("{0} takes a command, as in `nvcc-plus {0} make`", name));
  return subcommand(call);
}

static Exit showHelp(const Call &call) {
  writeTo(standardOutput, helpOn(call.arguments.empty() ? "" : call.arguments[0]));
  return {};
}

static Exit standInForCicc(const Words &arguments) {
  const CiccOutcome outcome = runCiccStep(arguments);
  if (outcome.warning)
    writeTo(standardError, renderText(warningOf(*outcome.warning), false));
  return outcome.exit;
}

static Exit dispatch(const string &name, Words arguments) {
  const bool isReached = arguments.size() > 1 && arguments[0] == reach::option;
  if (isReached && isOurselves(arguments[1]))
    return dispatch(arguments[1], {arguments.begin() + 2, arguments.end()});
  if (isReached)
    arguments.erase(arguments.begin());
  if (fileName(name) != launcherName)
    leaveReach();
  if (fileName(name) == hookName)
    return runGccStep(arguments);
  if (fileName(name) == listerName)
    return runLister(arguments);
  if (fileName(name) == ciccName)
    return standInForCicc(arguments);
  Call call{pathAsCalled(name), std::move(arguments), Settings::fromEnvironment()};
  call.settings.version |= call.arguments.empty() && !variable("NVCC_PLUS_VERSION").empty();
  if (isReached)
    return launchReached(std::move(call));
  if (programName(name) == "nvcc")
    return compile(std::move(call), {});
  if (isHostCompilerName(name))
    return launchHostCompiler(std::move(call), {.compiler = string(fileName(name))});
  if (fileName(name) == launcherName)
    return launchAnything(std::move(call));

  const auto first = std::find_if(call.arguments.begin(), call.arguments.end(),
                                  [](const string &word) { return !word.starts_with("--plus-"); });
  const std::map<string_view, Exit (*)(const Call &)> subcommands = {
      {"run", run},       {"fix", fix}, {"install", install}, {"explain", explain},
      {"doctor", doctor}, {"pin", pin}, {"clangd", clangd},   {"help", showHelp}};
  const auto subcommand = first == call.arguments.end() ? subcommands.end() : subcommands.find(*first);
  if (subcommand == subcommands.end()) {
    const auto index = first - call.arguments.begin();
    return runLauncherOrNvcc(std::move(call), index);
  }
  call.arguments.erase(first);
  return runSubcommand(string(subcommand->first), subcommand->second, std::move(call));
}

int main(int count, char **words) {
  prepareStandardStreams();
  try {
    const Words all = programArguments(count, words);
    const Exit exit = dispatch(all[0], {all.begin() + 1, all.end()});
    throwIfInterrupted();
    if (exit.signal)
      dieBy(exit.signal);
    return exit.status;
  } catch (const Interrupted &interruption) {
    dieBy(interruption.signal);
  } catch (const UsageError &error) {
    say(Severity::Error, error.what());
    return 2;
  } catch (const std::exception &error) {
    say(Severity::Error, error.what());
    return 126;
  }
}
