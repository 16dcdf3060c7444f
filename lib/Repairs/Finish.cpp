// Under `run`, gives a failed compile or link the cures that the rules know for it.
#include "Legacy/Dialect.h"
#include "Options/Quoting.h"
#include "Repairs/RemovedNames.h"
#include "Repairs/Repair.h"

namespace nvplus {

/// CMake gives a linker its libraries in a response file, which is then spelt out.
static Replacements withoutArguments(const Invocation &invocation, const vector<Words> &dropped) {
  const auto isDropped = [&](const Argument &each) { return has(dropped, each.words); };
  Replacements replacements = invocation.dropping(isDropped);
  for (size_t index = 0; index < invocation.arguments().size(); ++index) {
    const Invocation inFile(readResponseFile(invocation.arguments()[index].words[0]).value_or(Words()));
    if (const Replacements gone = inFile.dropping(isDropped); !gone.empty())
      replacements[index] = inFile.edited(gone).commandLine();
  }
  return replacements;
}

static optional<Effect> applyCures(const Plan &plan) {
  const Cures &cures = plan.request.cures;
  if (cures.empty())
    return {};
  Effect effect;
  Words texts;
  string dialect;
  vector<Words> dropped;
  vector<Cure::Names> names;
  for (const Cure &cure : cures) {
    addOnce(texts, cure.text);
    addOnce(names, cure.names);
    dialect = std::max(dialect, cure.dialect);
    if (std::ranges::search(effect.appended, cure.added).empty())
      append(effect.appended, cure.added);
    append(dropped, cure.dropped);
  }
  if (!dropped.empty())
    effect.replacements = withoutArguments(plan.invocation, dropped);
  if (!dialect.empty())
    changeDialect(plan.invocation, dialect, effect.replacements, effect.added);
  // `--plus-legacy` brings both kinds back by itself.
  if (!has(plan.request.repairs, &legacyRepair)) {
    if (has(names, Cure::CudaNames))
      bringBackCudaNames(plan, plan.invocation.followedBy(effect.appended), ExactNames, effect);
    if (has(names, Cure::TorchNames))
      bringBackTorchNames(plan, effect);
  }
  effect.reason = join(texts, "; ");
  effect.remarks = {
      fmt::format("this is left after the repair `finish` has {}{}", texts[0], texts.size() > 1 ? ", and more" : "")};
  return effect;
}

static bool isAnyError(const Message & /*error*/) { return true; }

/// Whether the call started with the cures of other files, and has now been run without them.
static bool hasDroppedKnownCures(const Attempts &attempts) {
  return !attempts.front().plan.request.cures.empty() && attempts.back().plan.request.cures.empty();
}

static optional<Change> answerWithCures(const Attempts &attempts, Trials & /*trials*/) {
  const Attempt &failed = attempts.back();
  const Request &request = failed.plan.request;
  if (!request.cureSource || !failed.hasError(isAnyError) || hasDroppedKnownCures(attempts))
    return {};
  Cures cures = request.cures;
  bool isAnyNew = false;
  for (const Cure &cure : request.cureSource->curesFor(failed)) {
    isAnyNew |= std::ranges::none_of(request.cures, [&](const Cure &each) { return each.hasSameEffectAs(cure); });
    const auto isSame = [&](const Cure &each) { return each.hasSameEffectAs(cure) && each.sign == cure.sign; };
    if (std::ranges::none_of(cures, isSame))
      cures.push_back(cure);
  }
  if (isAnyNew)
    return Change{.cures = cures};
  // This file may be one that works as it is.
  if (!cures.empty() && std::ranges::count(attempts, &finishRepair, &Attempt::answeredBy) == 0)
    return Change{.cures = Cures()};
  return {};
}

/// The errors that are left have to be others than before, and none of our making.
static bool haveCuresHelped(const Attempts &attempts, Trials & /*trials*/) {
  const Attempt &last = attempts.back();
  if (last.exit.succeeded())
    return true;
  const Attempt &first = *std::ranges::find(attempts, &finishRepair, &Attempt::answeredBy);
  const auto isGone = [&](const Message &error) {
    return !last.hasError([&](const Message &each) { return each.identity() == error.identity(); });
  };
  const auto isOurs = [&](const Message &error) {
    const auto isNamed = [&](const Cure &cure) {
      return !cure.added.empty() && contains(error.text, cure.added.back());
    };
    return Cache::isProvided(error.location.file) || std::ranges::any_of(last.plan.request.cures, isNamed);
  };
  return !hasDroppedKnownCures(attempts) && first.hasError(isGone) && !last.hasError(isOurs);
}

const Repair finishRepair = {.name = "finish",
                             .forNvcc = applyCures,
                             .forHostCompiler = applyCures,
                             .answer = answerWithCures,
                             .hasHelped = haveCuresHelped};

} // namespace nvplus
