#include "Engine/Engine.h"

#include "Engine/BuildResources.h"
#include "Engine/Mishaps.h"
#include "Options/Quoting.h"
#include "Platform/Streams.h"
#include "Repairs/DependencyFile.h"
#include "Repairs/HostCheck.h"
#include "Repairs/OwnSteps.h"
#include "Views/Stretches.h"

namespace nvplus {

Engine::Engine(Plan first, Processes &processes, Budget budget)
    : plan_(std::move(first)), processes_(processes), budget_(std::move(budget)),
      trials_(plan_.request, *plan_.cache, processes, budget_) {}

static bool startsErrors(string_view line) { return parseHeadline(trim(line)).value_or(Message()).isError(); }

/// Whether it is sure to stand: no repair and no cure will answer it.
static bool isUsersOwn(const Message &error, const Request &request) {
  return error.location.isKnown() && !isToolkitHeader(error.location.file) && !couldBeFaultOfNvcc(error) &&
         !request.cureSource;
}

static Command commandForChild(const Plan &plan, const Invocation &stage) {
  Command command = plan.commandOf(stage);
  if (!stage.has(Opt::Run) || stage.has(Opt::Dryrun))
    askForEnglish(command);
  // A child that joined the build too could wait for ever behind its own parent.
  command.environment[buildFolderVariable] = "";
  return command;
}

/// Nothing if they have to be left to nvcc.
optional<StepsResult> Engine::runOwnSteps(const Invocation &stage, const Audience &audience) {
  const Invocation serial = stage.edited(stage.dropping([](const Argument &each) { return each.is(Opt::Threads); }));
  StepsRun run{commandForChild(plan_, serial), serial, plan_.steps};
  bool hasShownError = false;
  if (plan_.isSlow() && audience.showFirstError && attempts_.empty())
    run.onEarlyFailure = [&](string_view printed) {
      const vector<Message> messages = parseMessages(printed);
      const auto first = std::ranges::find_if(messages, &Message::isError);
      hasShownError = first != messages.end() && isUsersOwn(*first, plan_.request);
      if (hasShownError)
        audience.showFirstError(*first);
    };
  optional<StepsResult> result = runSteps(run, processes_);
  if (hasShownError && result && result->exit.succeeded())
    audience.showNote("that error came from the repair `slim`; the source compiles without it");
  if (result && result->failedStep && stage.has(Opt::Threads) && stage.value(Opt::Threads) != "1")
    result->exit.status = statusWithThreads;
  return result;
}

optional<StepsResult> Engine::runStage(const Invocation &stage, const Audience &audience, const OutputSink &sink) {
  if (plan_.steps.gainsAnything() && !stage.cudaSources().empty()) {
    optional<StepsResult> result = runOwnSteps(stage, audience);
    if (result) {
      writeTo(standardOutput, result->output);
      sink(result->errors);
    }
    return result;
  }
  const bool runsProgram = stage.has(Opt::Run) && !stage.has(Opt::Dryrun);
  Child::Streams streams{.isolated = false,
                         .stderrCopy = runsProgram ? spareShellDescriptor() : std::nullopt,
                         .outputFile = plan_.listingFile,
                         .ownsTerminal = runsProgram};
  const bool printsData = runsProgram || stage.onlyPreprocesses() || stage.value(Opt::OutputFile) == "-";
  if (audience.wantsErrorsOfStdout && !printsData)
    streams.startsErrorsOnStdout = startsErrors;
  const Invocation given = streams.stderrCopy ? stage.edited({}, forProgramsStderr(*streams.stderrCopy)) : stage;
  return StepsResult{processes_.run(commandForChild(plan_, given), streams, sink)};
}

void Engine::attempt(const Audience &audience, HeldOutput &output) {
  const auto start = std::chrono::steady_clock::now();
  optional<StepsResult> result = StepsResult();
  for (const Invocation &stage : plan_.stages)
    if (result && result->exit.succeeded())
      result = runStage(stage, audience, [&](string_view bytes) { output.feed(bytes); });
  const optional<FailedStep> failedStep = result && plan_.isSlow() ? result->failedStep : std::nullopt;
  attempts_.push_back({plan_, result ? result->exit : Exit{1}, output.finish(), !result, failedStep});
  trials_.keepTo(failedStep, plan_.steps.slim);
  if (failedStep)
    budget_.noteSlowFailure(std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now() - start));
}

/// Whether a repair has answered the latest failure with a plan that is worth running.
bool Engine::replan(const Audience &audience) {
  Attempt &failed = attempts_.back();
  if (failed.exit.succeeded() || failed.plan.invocation.readsStandardInput())
    return false;
  Repairs asked = {&abandonedStepsRepair, &killedStepRepair, &lostFilesRepair};
  append(asked, plan_.request.repairs);
  Cache &cache = *plan_.cache;
  for (const Repair *repair : asked) {
    const optional<Change> change = repair->answer ? repair->answer(attempts_, trials_) : std::nullopt;
    const optional<Request> request = change ? withChange(plan_.request, *change, cache) : std::nullopt;
    if (!request)
      continue;
    if (!failed.isAbandoned && !budget_.take(Purpose::Retry))
      return false;
    if (request->resources)
      request->resources->releaseCores();
    if (change->waitsToBeAlone) {
      audience.showNote("this compile was killed, probably for lack of memory; it runs again once it is alone");
      request->resources->waitToBeAlone();
    }
    cache.forgetLoaded();
    plan_ = makePlan(*request, cache);
    if (change->repeats || plan_.command().words != failed.plan.command().words) {
      failed.answeredBy = repair;
      return true;
    }
    failed.plan = plan_; // the result would be the same, and this plan can say why
  }
  return false;
}

const Attempt &Engine::standingAttempt() {
  Repairs asked;
  for (const Attempt &each : attempts_) {
    if (!each.answeredBy || !each.answeredBy->hasHelped || has(asked, each.answeredBy))
      continue;
    asked.push_back(each.answeredBy);
    if (!each.answeredBy->hasHelped(attempts_, trials_))
      return each;
  }
  return attempts_.back();
}

static void cleanDependencies(const Plan &plan) {
  for (const string &path : plan.dependencyFiles) {
    const string written = readFile(path).value_or("");
    if (const string cleaned = withoutPrivateFiles(written, plan.privateFiles); cleaned != written)
      writeAtomically(realPath(path), cleaned);
  }
}

/// Nothing for a call that must not wait: one in a pipe, or one that runs a program, may be what another waits for.
static optional<Workload> workloadOf(const Plan &plan) {
  const Invocation &invocation = plan.invocation;
  const bool usesPipe = invocation.readsStandardInput() || invocation.onlyPreprocesses() ||
                        isOneOf(invocation.value(Opt::OutputFile), {"-", "/dev/stdout"});
  if (usesPipe || invocation.has(Opt::Run) || std::ranges::none_of(invocation.inputs(), isSourceFile))
    return {};
  if (!plan.request.directCompiler.empty() || invocation.cudaSources().empty())
    return Workload{Workload::Host};
  const unsigned cores = std::max(plan.steps.cores, coresGivenBy(invocation));
  return Workload{plan.isSlow() ? Workload::LargeCuda : Workload::Cuda,
                  std::min(cores, deviceChainsOf(invocation) + 1)};
}

const Attempt &Engine::run(const Audience &audience) {
  if (const optional<Workload> work = plan_.request.resources ? workloadOf(plan_) : std::nullopt)
    plan_.request.resources->claimMemory(*work);
  const auto hasResult = [](const Attempt &each) { return !each.isAbandoned; };
  HeldOutput output(audience.showMessages, audience.explainsTheRest);
  // nvcc's first words on a missing host compiler do not look like an error.
  if (plan_.request.cureSource && plan_.request.directCompiler.empty() && !plan_.toolchain.host)
    output.startRetry();
  const Attempt *standing = nullptr;
  try {
    attempt(audience, output);
    while (replan(audience)) {
      if (std::ranges::any_of(attempts_, hasResult))
        output.startRetry();
      attempt(audience, output);
    }
    standing = &standingAttempt();
  } catch (const std::exception &fault) {
    const auto first = std::ranges::find_if(attempts_, hasResult);
    if (first == attempts_.end())
      throw;
    audience.showNote(fmt::format("cannot repair this compile: {}", fault.what()));
    standing = &*first;
  }
  for (const Attempt &each : attempts_)
    cleanDependencies(each.plan);
  plan_ = standing->plan;
  trials_.keepTo(standing->failedStep, plan_.steps.slim);
  if (!plan_.listingFile.empty())
    writeBytes(standardOutput, readFile(plan_.listingFile).value_or(""));
  return *standing;
}

} // namespace nvplus
