#include "Engine/TrialRunner.h"

#include "Engine/BuildResources.h"
#include "Engine/TrialRequest.h"
#include "Options/SideEffects.h"
#include "Parse/Parser.h"
#include "Repairs/Repair.h"

namespace nvplus {

struct TrialRunner::Started {
  Command command;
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
  started.command = makePlan(*request, cache_).command();
  started.command.environment[buildFolderVariable] = "";
  for (const string &name : variablesWithSideEffects)
    started.command.environment[name] = "";
  return started;
}

void TrialRunner::tryTogether(const vector<Trial> &trials) {
  vector<Started> started;
  vector<Command> commands;
  for (const Trial &trial : trials)
    if (const optional<Started> prepared = prepare(trial))
      commands.push_back(started.emplace_back(*prepared).command);
  if (commands.empty())
    return;
  const auto start = std::chrono::steady_clock::now();
  const vector<Captured> results = processes_.capture(std::move(commands), budget_.longestTrial());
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
