// Standing in for nvcc, and launching a host compiler or linker.
#include "Correlate/Locate.h"
#include "Engine/BuildResources.h"
#include "Options/Quoting.h"
#include "Pipeline/BuildReport.h"
#include "Pipeline/Finisher.h"
#include "Pipeline/GpuCheck.h"
#include "Pipeline/LiveContext.h"
#include "Pipeline/LiveFilter.h"
#include "Platform/Foreground.h"
#include "Platform/System.h"
#include "Rules/Notices.h"
#include "Rules/Rules.h"
#include "Toolchain/Reentry.h"
#include "driver/Modes.h"
#include "driver/Output.h"

namespace nvplus {

static Budget budgetOf(const Settings &settings) {
  if (settings.isThorough)
    return Budget(Budget::Thorough);
  return Budget(variable(fixingVariable).empty() ? Budget::Usual : Budget::Fixing);
}

static void addNotices(const Plan &plan, Output &output) {
  for (const MadeRepair &made : plan.repairs) {
    for (const string &note : isTerminal(standardError) ? made.effect.notes : Words())
      output.add(plainLine(fmt::format("nvcc-plus: note: {}\n", note)));
    for (const Notice &warning : made.effect.warnings)
      output.add(warningOf(warning));
  }
}

/// As a note, so that no editor lists the error twice.
static void announceError(const Message &error) {
  say(Severity::Note,
      fmt::format("the first error is at {}:{}: {}", error.location.file, error.location.line, error.text));
}

static Exit runAndExplain(const Plan &plan, const Call &call, Finisher &finisher, const ToolkitChoice &choice,
                          const optional<Diagnostic> &drift) {
  const Settings &settings = call.settings;
  const Invocation &invocation = plan.request.invocation;
  Output output(settings, standardError, invocation.commandLine(), invocation.inputs());
  if (has(plan.request.directCompiler.empty() ? invocation.hostFlags() : invocation.commandLine(), "-v"))
    output.keepPlainLines();
  if (drift)
    output.add(*drift);
  addNotices(plan, output);

  Processes processes;
  Engine engine(plan, processes, budgetOf(settings));
  finisher.watch(engine);
  LiveContext context(engine, call.toolkitQuestion());
  context.isThorough = settings.isThorough;
  context.toolkitChooser = choice.isNamed ? choice.nvcc->origin : "";
  BuildReport report(invocation);
  LiveFilter filter(context, [&](const Diagnostic &diagnostic) {
    report.note(diagnostic);
    if (!settings.isRaw())
      output.add(diagnostic);
  });
  const auto show = [&](vector<Message> batch, const Words &remarks = {}) {
    if (settings.isRaw())
      for (const Message &message : batch)
        writeTo(standardError, message.raw);
    filter.show(std::move(batch), remarks);
  };
  GpuCheck gpuCheck(plan);

  const Attempt &attempt = engine.run({.showMessages = show,
                                       .showNote = [](const string &note) { say(Severity::Note, note); },
                                       .wantsErrorsOfStdout = !settings.isRaw(),
                                       .explainsTheRest = settings.format == Format::Raw ? nullptr : startsAvalanche,
                                       .showFirstError = settings.format == Format::Text ? announceError : nullptr});
  try {
    finisher.takeResult(attempt);
    context.takeResult(attempt, settings.verify && !settings.isRaw());
    if (const optional<Diagnostic> warning = attempt.exit.succeeded() ? gpuCheck.warning() : std::nullopt)
      output.add(*warning);
  } catch (const std::exception &fault) { // the compiler has run, and its result has to stand
    say(Severity::Note, fmt::format("cannot check the result of this compile: {}", fault.what()));
  }
  show(attempt.held, attempt.plan.remarks());
  report.finish(attempt.exit);
  return attempt.exit;
}

/// Nothing if the compiler is to run without us.
static optional<Exit> unlessWeFail(const Settings &settings, const std::function<optional<Exit>()> &planAndRun) {
  try {
    return planAndRun();
  } catch (const UsageError &) {
    throw;
  } catch (const std::exception &fault) {
    if (settings.plan || settings.fingerprint)
      throw;
    say(Severity::Note, fmt::format("cannot prepare this compile, so it runs as it is: {}", fault.what()));
    return {};
  }
}

static string fingerprintOf(const Plan &plan, const Settings &settings) {
  const Toolchain &toolchain = plan.toolchain;
  Words files = {ownProgram(), toolchain.toolkit.nvcc, joinPath(toolchain.toolkit.root, "bin/nvcc")};
  if (toolchain.host)
    append(files, toolchain.host->evidence);
  // A cache in front of us replays our messages, so their form counts too.
  string text =
      fmt::format("{} {} {} {} {}", plan.describe(), join(settings.disabled), static_cast<int>(settings.format),
                  static_cast<int>(settings.colour), settings.hostCompiler);
  for (const string &file : files)
    text += file + stampOf(file);
  return fmt::format("nvcc-plus {} {}\n", NVCC_PLUS_VERSION, hashOf(text));
}

static Exit showPlan(Request request, const Settings &settings, Cache &cache) {
  request.toolkit = requireToolkit(request.toolkit.nvcc, cache);
  request.keepsToOneCore |= settings.fingerprint;
  if (request.invocation.inputs().empty())
    request.invocation = request.invocation.edited({}, {"-c", "file.cu"});
  const Plan plan = makePlan(request, cache);
  writeTo(standardOutput, settings.fingerprint ? fingerprintOf(plan, settings) : plan.describe());
  return {};
}

Exit compile(Call call, const Chain &chain) {
  Jobserver jobserver(variable("MAKEFLAGS"));
  Settings &settings = call.settings;
  const Invocation invocation = settings.takeFrom(Invocation(call.arguments, NvccVariables::fromEnvironment()));
  if (answerAboutOurselves(settings))
    return {};
  Cache cache;
  const ToolkitChoice choice = chooseToolkit(call.toolkitQuestion(chain.compiler), cache);
  if (!choice.nvcc) {
    Output(settings, standardError, call.arguments, invocation.inputs()).add(noToolkit(choice));
    return {127};
  }
  BuildResources resources(jobserver, settings.threads == Settings::Always);
  Request request = settings.request(choice.pin);
  request.invocation = invocation;
  request.toolkit.nvcc = choice.nvcc->path;
  request.mayBridge |= !sharedBuildFolder().empty();
  request.compilerCache = chain.cache;
  request.resources = &resources;
  if (settings.plan || settings.fingerprint)
    return showPlan(request, settings, cache);

  Finisher finisher(call.toolkitQuestion());
  const optional<Exit> exit = unlessWeFail(settings, [&]() -> optional<Exit> {
    const optional<Toolkit> toolkit =
        invocation.hasTrait(Option::Query) ? std::nullopt : probeToolkit(choice.nvcc->path, cache);
    if (!toolkit)
      return {};
    request.toolkit = *toolkit;
    finisher.join(request);
    const Plan plan = makePlan(request, cache);
    return runAndExplain(plan, call, finisher, choice,
                         toolkitDrift(plan, choice.pin, chain.compiler.empty() ? call.program : chain.compiler));
  });
  if (exit)
    return *exit;
  resources.releaseCores();
  replaceProcess(plainPlan(request, cache).command());
}

Exit launchHostCompiler(Call call, const Chain &chain) {
  Jobserver noJobserver("");
  Settings &settings = call.settings;
  Words arguments = settings.takeFrom(call.arguments);
  if (answerAboutOurselves(settings))
    return {};
  Cache cache;
  Request request = settings.request();
  request.directCompiler = findCompilerToRun(chain.compiler);
  request.compilerCache = chain.cache;
  request.invocation = Invocation(arguments);
  if (request.directCompiler.empty())
    return reportMissing(chain.compiler);
  // Under `run`, nvcc finds us as its gcc, and a wrapper may too. Another of us is then in charge of this call.
  const bool isStepOfNvcc = !variable("_HERE_").empty() && !variable("_THERE_").empty();
  if (onWindows || isStepOfNvcc || isRunningAboveUs(findProgram(fileName(chain.compiler))))
    replaceProcess(plainPlan(request, cache).command());

  // The compiler sees our pipe. A choice of the user's comes later, and wins.
  if (!settings.isRaw() && wantsColour(settings, standardError))
    request.invocation = request.invocation.edited({}, {"-fdiagnostics-color=always"});
  BuildResources resources(noJobserver, false);
  request.resources = &resources;
  request.keepsToOneCore = true;
  Finisher finisher(call.toolkitQuestion());
  const optional<Exit> exit = unlessWeFail(settings, [&] {
    finisher.join(request);
    const Plan plan = makePlan(request, cache);
    if (settings.plan)
      writeTo(standardOutput, plan.describe());
    else if (settings.isRaw() && plan.dependencyFiles.empty() && !request.cureSource)
      replaceProcess(plan.command());
    return settings.plan ? Exit() : runAndExplain(plan, call, finisher, {}, {});
  });
  if (exit)
    return *exit;
  replaceProcess(plainPlan(request, cache).command());
}

} // namespace nvplus
