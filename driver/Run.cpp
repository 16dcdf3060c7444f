#include "driver/Run.h"

#include "Engine/BuildResources.h"
#include "Pipeline/CureLedger.h"
#include "Platform/Conventions.h"
#include "Platform/Foreground.h"
#include "Platform/System.h"
#include "Reach/Reach.h"
#include "Setup/BuildCommand.h"
#include "Setup/Preparation.h"
#include "Toolchain/Checkout.h"
#include "Toolchain/Programs.h"
#include "Toolchain/VisualStudio.h"
#include "driver/Output.h"

namespace nvplus {

static Preparation prepareOrInstall(const Call &call) {
  const Settings &settings = call.settings;
  Cache cache;
  const Job job = jobOf(call.arguments, settings.gpuCheck, cache);
  ToolkitQuestion question = call.toolkitQuestion();
  question.job = &job;
  Preparation preparation = prepare(question, settings.hostCompiler, cache);
  const optional<Version> release = settings.install ? preparation.releaseToInstall() : std::nullopt;
  if (!release)
    return preparation;
  if (settings.plan) {
    writeTo(standardOutput, fmt::format("first: nvcc-plus install {}\n", release->text()));
    return preparation;
  }
  installToolkit(*release, job); // the toolkit may be there although its gcc has failed
  return prepare(question, settings.hostCompiler, cache = Cache());
}

/// If the pin cannot be made, the command runs as it would without us.
static void enterPin(const Preparation &preparation, const Repairs &repairs, Command &command) {
  const optional<Toolkit> &toolkit = preparation.choice.toolkit;
  if (!toolkit)
    return;
  if (const auto failure = onWindows ? std::nullopt : ensureRunPin(preparation.pin, *toolkit, preparation.host))
    return say(Severity::Warning,
               fmt::format("{}, so the build runs without nvcc-plus; XDG_DATA_HOME chooses another place", *failure));
  for (const string &note : preparation.notes())
    say(Severity::Note, note);
  for (const Assignment &each : preparation.assignments)
    command.environment[each.name] = each.value;
  if (onWindows)
    return;
  command.environment["NVCC_PLUS_NVCC"] = ""; // the pin has it, with the consent to bridge
  if (const Words fresh = argumentsForStaleCmakeFolder(command.words); !fresh.empty()) {
    say(Severity::Note, "this build folder has no working CUDA compiler, so CMake looks for its compilers again");
    command.words.insert(command.words.begin() + 1, fresh.begin(), fresh.end());
  }
  Cache cache;
  if (has(repairs, &reachRepair) && !reachInto(command, preparation.pin, has(repairs, &finishRepair), cache))
    say(Severity::Warning, "our library cannot be loaded, so a compile may go past nvcc-plus; "
                           "XDG_DATA_HOME chooses another place");
}

/// What a build is told, whether it has failed or not.
static string closingWords(const CureLedger &ledger, const Call &call, const Preparation &preparation, Duration taken,
                           bool isFixing) {
  const optional<Architecture> target = call.settings.legacy ? std::nullopt : ledger.defaultTarget();
  const optional<Toolkit> &toolkit = preparation.choice.toolkit;
  string words = ledger.summary(isFixing);
  for (const optional<string> &advice :
       {target ? adviceOnDefaultTarget(*target, preparation.job) : std::nullopt,
        toolkit && !isFixing ? adviceOnUnusedTargets(ledger.targets(), taken, *toolkit, preparation.job)
                             : std::nullopt})
    words += advice ? fmt::format("nvcc-plus: note: {}\n", *advice) : "";
  return words;
}

/// Gives the status that a shell would if there is no such program.
static optional<Exit> findCommand(Command &command) {
  const string name = command.words[0];
  Words folders = splitFolders(command.environment.contains("PATH") ? command.environment["PATH"] : variable("PATH"));
  if (onWindows)
    folders.insert(folders.begin(), "."); // as in cmd.exe
  string &program = onWindows ? command.words[0] : command.program;
  program = findProgramOrOurselves(name, folders);
  if (!program.empty())
    return {};
  const Exit notFound = reportMissing(name), notExecutable{126};
  if (containsAny(name, {"=", " "}) && !namesFolder(name) && !onWindows)
    say(Severity::Note, "no shell reads the command; put `env` before a variable, or `sh -c` before a whole line");
  return exists(name) ? notExecutable : notFound;
}

Outcome runBuild(const Call &call, Command command) {
  const Words &words = command.words = call.arguments;
  const bool isFixing = command.environment.contains(fixingVariable);
  Preparation preparation = prepareOrInstall(call);
  if (call.settings.legacy)
    append(preparation.assignments, environmentForOldProjects());
  if (call.settings.plan) {
    writeTo(standardOutput, fmt::format("{}command: {}\n", preparation.describe(), shellCommand(words)));
    return {};
  }
  command.environment.insert(call.settings.givenAsVariables.begin(), call.settings.givenAsVariables.end());
  const Repairs repairs = call.settings.request().repairs;
  enterPin(preparation, repairs, command);
  for (const string &obstacle : preparation.obstacles())
    say(Severity::Warning, obstacle);
  if (const optional<string> advice = isolationAdvice(words, preparation.job))
    say(Severity::Warning, *advice);
  if (const string &launcher = call.settings.launcher; !launcher.empty()) {
    command.environment[checkoutVariable] = Checkout::ofBuild().root;
    if (findProgram(launcher).empty())
      say(Severity::Warning, fmt::format("there is no program `{}`, so the build runs without it", launcher));
  }
  const ScratchFolder shared;
  command.environment[buildFolderVariable] = shared.path();
  command.environment[buildToolVariable] = buildToolOf(words);
  const bool isConfined = !command.writableFolders.empty();
  if (isConfined)
    command.writableFolders.push_back(shared.path());

  LogReader output(onWindows);
  output.context().isUnderRun = true;
  output.context().typedCommand = command.words;
  output.context().requestedRepairs = repairs;
  if (preparation.choice.toolkit && !onWindows)
    output.context().versionOfRun = preparation.choice.toolkit->version;
  if (const optional<Toolkit> &toolkit = preparation.choice.toolkit; onWindows && toolkit)
    output.context().wayToMsvcToolset = [&](Context &logged) {
      if (logged.cudaVersion().value_or(toolkit->version) != toolkit->version)
        return string();
      return wayToToolset(*toolkit, findMsvcToolsets(), logged.invocation.has(Opt::CompilerBindir));
    };
  ForegroundStreams streams{.keepsStdoutFree = isConfined};
  if (call.settings.format != Format::Raw && !(isTerminal(standardError) && takesChargeOfTerminal(words)))
    streams.watcher = [&](string_view bytes) { output.feed(bytes); };
  if (const optional<Exit> missing = findCommand(command))
    return {*missing};
  handOverIfCompiler(command);
  const auto start = std::chrono::steady_clock::now();
  const Exit exit = runInForeground(command, streams);
  const auto taken = std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now() - start);
  if (exit.signal)
    return {exit};
  Outcome outcome{exit, closingWords(CureLedger(shared.path()), call, preparation, taken, isFixing)};
  if (exit.succeeded())
    return outcome;
  outcome.summary = summaryOfBuild(shared.path(), output, preparation.pin);
  outcome.errors = errorsOfBuild(shared.path());
  for (const string &obstacle : preparation.obstacles())
    outcome.summary += fmt::format("nvcc-plus: note: {}\n", obstacle);
  return outcome;
}

Exit run(const Call &call) {
  const Outcome outcome = runBuild(call, {});
  writeTo(standardError, outcome.cures + outcome.summary);
  return outcome.exit;
}

} // namespace nvplus
