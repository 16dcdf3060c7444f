#include "Engine/TrialRunner.h"

#include "Engine/BuildResources.h"
#include "Engine/TrialRequest.h"
#include "Options/SideEffects.h"
#include "Parse/Parser.h"
#include "Repairs/OwnSteps.h"
#include "Repairs/Repair.h"

namespace nvplus {

struct TrialRunner::Started {
  Command command;
  /// Set if it can stop after the step that failed.
  optional<Invocation> stepwise;
  string output;
  optional<PrivateCopy> copy;
  bool keepsOutput = false;
  optional<TrialRun> *result = nullptr;
};

/// Equal for two trials that run the same command on the same text.
Words TrialRunner::keyOf(const Trial &trial) {
  const Request request = requestOfTrial(failed_, trial, nullptr, cache_).value_or(Request());
  Words key = request.invocation.commandLine();
  append(key, {request.toolkit.nvcc, request.hostCompiler});
  for (const Repair *repair : request.repairs)
    key.emplace_back(repair->name);
  for (const auto &[start, length, text] : trial.change.edits)
    key.push_back(fmt::format("{}:{}:{}:{}:{}", start.file, start.line, start.column, length, text));
  return key;
}

/// Nothing if it has been tried before, or cannot be.
optional<TrialRunner::Started> TrialRunner::prepare(const Trial &trial) {
  const auto [entry, isNew] = runs_.try_emplace(keyOf(trial));
  if (!scratch_)
    scratch_.emplace();
  if (!isNew || scratch_->path().empty() || !budget_.take(trial.purpose))
    return {};
  Started started{.output = joinPath(scratch_->path(), fmt::format("trial{}", runs_.size())),
                  .keepsOutput = !trial.phase.empty(),
                  .result = &entry->second};
  if (!trial.change.edits.empty()) {
    started.copy = PrivateCopy::make(started.output + ".copy", trial.change.edits, trial.userFiles);
    if (!started.copy)
      return {};
  }
  Trial placed = trial;
  append(placed.change.added, {"-o", started.output});
  const optional<Request> request = requestOfTrial(failed_, placed, started.copy ? &*started.copy : nullptr, cache_);
  if (!request)
    return {};
  const Plan plan = makePlan(*request, cache_);
  started.command = plan.command();
  if (!failedRole_.empty() && trial.phase.empty() && hasKnownSteps(plan))
    started.stepwise = plan.invocation;
  started.command.environment[buildFolderVariable] = "";
  for (const string &name : variablesWithSideEffects)
    started.command.environment[name] = "";
  return started;
}

void TrialRunner::keepTo(const optional<FailedStep> &step, const optional<SlimSettings> &slim) {
  failedRole_ = step && !budget_.triesAllSteps() ? step->role : "";
  steps_ = {.slim = step && step->slimShowsIt ? slim : std::nullopt};
}

vector<Captured> TrialRunner::runAll(const vector<Started> &started) {
  const Duration limit = budget_.longestTrial();
  if (const Started &first = started[0]; first.stepwise)
    if (const auto result = runSteps({first.command, *first.stepwise, steps_, failedRole_, limit}, processes_))
      return {{result->exit, result->output + result->errors}};
  vector<Command> commands;
  commands.reserve(started.size());
  for (const Started &each : started)
    commands.push_back(each.command);
  return processes_.capture(std::move(commands), limit);
}

void TrialRunner::tryTogether(const vector<Trial> &trials) {
  // Trials that go step by step take turns, and each has to ask the budget when its turn has come.
  if (!failedRole_.empty() && trials.size() > 1)
    return;
  vector<Started> started;
  for (const Trial &trial : trials)
    if (const optional<Started> prepared = prepare(trial))
      started.push_back(*prepared);
  if (started.empty())
    return;
  const auto start = std::chrono::steady_clock::now();
  const vector<Captured> results = runAll(started);
  budget_.noteTime(trials[0].purpose, std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now() - start));

  for (size_t index = 0; index < started.size(); ++index) {
    const auto &[exit, printed] = results[index];
    const Started &each = started[index];
    if (!exit.timedOut && !exit.signal)
      *each.result = {exit.succeeded(), parseMessages(each.copy ? each.copy->withRealPaths(printed) : printed),
                      each.keepsOutput ? readFile(each.output).value_or("") : ""};
  }
}

const TrialRun *TrialRunner::tryOut(const Trial &trial) {
  tryTogether({trial});
  const optional<TrialRun> &run = runs_[keyOf(trial)];
  return run ? &*run : nullptr;
}

optional<Plan> TrialRunner::planForProbe() {
  const optional<Request> request = requestOfTrial(failed_, {}, nullptr, cache_);
  return request && budget_.take(Purpose::Probe) ? optional(makePlan(*request, cache_)) : std::nullopt;
}

} // namespace nvplus
