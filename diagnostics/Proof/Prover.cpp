#include "Proof/Prover.h"

#include "Correlate/Trace.h"
#include "Facts/Symbols.h"
#include "Options/Targets.h"
#include "Proof/Folding.h"

namespace nvplus {

bool areOfSameRun(const Message &one, const Message &other) {
  if (one.tool == Tool::None || other.tool == Tool::None || one.command != other.command)
    return false;
  const bool areBothNamed = isSourceFile(one.unit) && isSourceFile(other.unit) && one.tool != Tool::Linker;
  return !areBothNamed || fileName(one.unit) == fileName(other.unit);
}

static Words sourcesOf(const Invocation &invocation) {
  Words sources = invocation.inputs();
  std::erase_if(sources, [](const string &file) { return !isSourceFile(file); });
  return sources;
}

static bool hasSeveralTargets(const Invocation &invocation) {
  const Words names = targetsOf(invocation).compiled;
  return names.size() > 1 || (names.size() == 1 && names[0].starts_with("all"));
}

/// The cheapest part of the command that holds the step which failed: one source, for one target.
Trial Prover::trialFor(const Message &error, const Change &change) {
  Trial trial{.change = change,
              .onlyTarget = change.target,
              .purpose = change.isExperiment ? Purpose::Experiment : Purpose::Fix};
  if (error.tool == Tool::Linker || error.tool == Tool::Nvlink)
    return trial;
  if (error.tool != Tool::Driver || !context_.invocation.linksProgram())
    trial.source = sourceOf(error, context_);
  if (error.tool != Tool::Driver && !change.target && hasSeveralTargets(context_.invocation)) {
    const vector<Architecture> targets = context_.targets();
    trial.onlyTarget = change.failingTarget;
    if (!trial.onlyTarget && !targets.empty())
      trial.onlyTarget = targets.front();
  }
  return trial;
}

Evidence Prover::test(const Message &error, const Change &change) {
  if (!error.isError() || context_.kind == Context::Log)
    return {};
  const Trial trial = trialFor(error, change);
  const bool leavesOutSources = !trial.source.empty() && sourcesOf(context_.invocation).size() > 1;
  const bool leavesOutTargets = trial.onlyTarget && hasSeveralTargets(context_.invocation);
  if (error.tool == Tool::Driver || (!leavesOutSources && !leavesOutTargets))
    return {&batch_, context_.tryOut(trial)};

  // A part of the command says nothing about an error that this part does not give.
  Trial control{.source = trial.source, .purpose = Purpose::LookUp};
  if (leavesOutTargets)
    control.onlyTarget = trialFor(error, {.failingTarget = change.failingTarget}).onlyTarget;
  const TrialRun *unchanged = context_.tryOut(control);
  if (!unchanged || !holdsMessage(unchanged->messages, error))
    return {};
  return {&unchanged->messages, context_.tryOut(trial)};
}

optional<size_t> Prover::firstCure(const Message &error, const vector<Change> &changes) {
  const size_t together = context_.freeCores(changes.size());
  for (size_t index = 0; index < changes.size(); ++index) {
    vector<Trial> trials;
    for (size_t next = index; index % together == 0 && next < std::min(index + together, changes.size()); ++next)
      trials.push_back(trialFor(error, changes[next]));
    context_.tryTogether(trials);
    if (test(error, changes[index]).on(error) == Verdict::Cleared)
      return index;
  }
  return {};
}

HostOpinion Prover::askHostCompiler(const Message &error) {
  Trial trial{.change = asPlainCxx(context_.invocation), .source = sourceOf(error, context_)};
  append(trial.change.added, {"-include", "device_launch_parameters.h"});
  trial.phase = {"-c", "-Xcompiler", "-fsyntax-only"};
  trial.purpose = Purpose::Experiment;
  const TrialRun *run = trial.source.empty() ? nullptr : context_.tryOut(trial);
  if (!run)
    return HostOpinion::None;
  const auto isThere = [&](const Message &each) { return each.isError() && each.location.isSameLine(error.location); };
  if (std::any_of(run->messages.begin(), run->messages.end(), isThere))
    return HostOpinion::RejectsLine;
  return run->succeeded ? HostOpinion::AcceptsFile : HostOpinion::None;
}

/// Any other may be one that the error had only hidden, as in a template that is now instantiated for the first time.
static bool mayComeFromEdits(const Message &warning, const vector<Replacement> &edits) {
  if (!warning.location.isKnown())
    return true;
  return std::ranges::any_of(edits, [&](const Replacement &edit) {
    const bool isOnItsLine =
        warning.location.line == edit.start.line && fileName(warning.location.file) == fileName(edit.start.file);
    const bool isOfOtherName = contains(warning.text, "deprecated") &&
                               !containsWord(warning.text, leadingIdentifier(afterLast(edit.text, "::")));
    return isOnItsLine && !isOfOtherName;
  });
}

const Message *Prover::newWarningIn(const Evidence &evidence, const vector<Replacement> &edits) const {
  for (const Message &message : evidence.after->messages)
    if (message.severity == Severity::Warning && message.tool != Tool::Driver && mayComeFromEdits(message, edits) &&
        !holdsMessage(*evidence.before, message) && !holdsMessage(context_.earlierWarnings, message))
      return &message;
  return nullptr;
}

static string_view whatRanAgain(const Message &error, const Change &change) {
  if (!change.edits.empty())
    return "compiling a copy with this edit";
  if (error.tool == Tool::Linker || error.tool == Tool::Nvlink || error.tool == Tool::Driver)
    return "running the command again";
  return "compiling the file again";
}

void Prover::settleOne(Explanation &explanation, const Suggestion &suggestion) {
  const Message &error = *explanation.message;
  const Change change = suggestion.change.value_or(Change());
  const bool canBeTried = suggestion.change && suggestion.claim != Claim::Placeholders;
  const Evidence evidence = canBeTried ? test(error, change) : Evidence();
  const Verdict verdict = evidence.on(error);
  if (verdict == Verdict::Persists)
    return;

  Help help{.flags = suggestion.flags.empty() ? change.added : suggestion.flags};
  if (context_.kind != Context::Log) // a log shows neither the real line nor its columns
    help.replacements = change.edits;
  if (suggestion.claim == Claim::Placeholders)
    help.confidence = Confidence::Placeholders;

  string result;
  if (verdict == Verdict::Replaced) {
    result = fmt::format(" (tried: the error then becomes: {})", readable(evidence.replacementOf(error)->text));
  } else if (verdict == Verdict::Cleared) {
    const Message *warning = change.edits.empty() ? nullptr : newWarningIn(evidence, change.edits);
    if (!warning && suggestion.claim == Claim::Cures)
      help.confidence = Confidence::Verified;
    if (!warning && suggestion.claim == Claim::KeepsMeaning && evidence.after->succeeded)
      help.confidence = Confidence::Safe;

    if (!warning && suggestion.claim != Claim::Judgement && !change.edits.empty() && !change.target)
      help.provenAdvice = suggestion.text.starts_with("or ") ? suggestion.text.substr(3) : suggestion.text;
    if (warning)
      result = fmt::format(" (tried: that brings a new warning: {})", readable(warning->text));
    else if (help.confidence == Confidence::Possible)
      result = " (tried: this error is then gone)";
    else
      result = fmt::format(" (verified by {})", whatRanAgain(error, change));
    if (!explanation.proof.after)
      explanation.proof = evidence;
  }

  string_view text = suggestion.text;
  if (explanation.diagnostic.helps.empty() && !consume(text, "or "))
    consume(text, "or, ");
  help.text = string(text) + result + suggestion.rest;
  explanation.diagnostic.helps.push_back(std::move(help));
}

/// The first of several explanations with the same advice gets the edits of all, so that one trial tries them.
static void gatherEdits(vector<Explanation> &explanations) {
  std::map<string, Change *> firstWithAdvice;
  for (Explanation &explanation : explanations)
    for (Suggestion &suggestion : explanation.suggestions) {
      if (explanation.isFolded || !suggestion.change || suggestion.change->edits.empty())
        continue;
      const auto [first, isNew] = firstWithAdvice.try_emplace(suggestion.text, &*suggestion.change);
      if (isNew)
        continue;
      for (const Replacement &edit : suggestion.change->edits)
        addOnce(first->second->edits, edit);
    }
}

void Prover::settle(vector<Explanation> &explanations) {
  gatherEdits(explanations);
  vector<size_t> settled(explanations.size());
  for (size_t index = 0; index < explanations.size(); ++index) {
    Explanation &explanation = explanations[index];
    if (explanation.isFolded)
      continue;
    while (settled[index] < explanation.suggestions.size() && explanation.diagnostic.helps.empty())
      settleOne(explanation, explanation.suggestions[settled[index]++]);
    foldWhatIsCured(explanation, explanations, context_);
  }
  for (size_t index = 0; index < explanations.size(); ++index) {
    Explanation &explanation = explanations[index];
    while (!explanation.isFolded && settled[index] < explanation.suggestions.size())
      settleOne(explanation, explanation.suggestions[settled[index]++]);
  }
}

} // namespace nvplus
