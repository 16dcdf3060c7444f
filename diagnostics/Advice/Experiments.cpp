#include "Advice/Experiments.h"

#include "Advice/Flags.h"
#include "Advice/Targets.h"
#include "Advice/Toolkits.h"
#include "Options/Quoting.h"

namespace nvplus {

static bool suggestFirstCure(Case &c, vector<Suggestion> experiments) {
  vector<Change> changes;
  for (Suggestion &experiment : experiments) {
    changes.push_back(experiment.change.value_or(Change()));
    changes.back().isExperiment = true;
  }
  const optional<size_t> cure = c.firstCure(changes);
  if (cure)
    c.suggest(std::move(experiments[*cure]));
  return cure.has_value();
}

bool tryDialects(Case &c) {
  const Toolchain &toolchain = *c.context.toolchain();
  const string stated(after(c.context.invocation.value(Opt::Std), "c++"));
  const string current = stated.empty() && toolchain.host ? std::to_string(toolchain.host->defaultDialect) : stated;
  Words years = {"14", "17", "20"};
  std::erase_if(years, [&](const string &year) { return year == current || !has(toolchain.toolkit.dialects, year); });
  // The newer ones, and then the nearest older one, which may have what was removed since.
  const auto newer = std::upper_bound(years.begin(), years.end(), current);
  Words order(newer, years.end());
  if (newer != years.begin())
    order.push_back(*(newer - 1));

  vector<Suggestion> experiments;
  for (const string &year : order)
    experiments.push_back({.text = fmt::format("or compile with `-std=c++{}`", year),
                           .rest = "; that changes the language of the whole file",
                           .change = Change{{"-std=c++" + year}, c.context.invocation.wordsOf(Opt::Std)}});
  return suggestFirstCure(c, experiments);
}

bool trySwitches(Case &c) {
  struct Switch {
    string flag;
    bool isGiven;
    string cost;
  };
  const Invocation &invocation = c.context.invocation;
  const Switch switches[] = {
      {"--expt-relaxed-constexpr", invocation.has(Opt::ExptRelaxedConstexpr), "NVIDIA calls that switch experimental"},
      {"--extended-lambda", invocation.hasAny({Opt::ExtendedLambda, Opt::ExptExtendedLambda}),
       "it allows `__device__` on lambdas"},
      {"-rdc=true", invocation.hasAny({Opt::RelocatableDeviceCode, Opt::DeviceC}),
       "that needs a device link, and can cost speed"}};
  // Most errors yield to none of them, which one run shows.
  Change all{.isExperiment = true};
  vector<Suggestion> experiments;
  for (const auto &[flag, isGiven, cost] : switches) {
    if (isGiven)
      continue;
    all.added.push_back(flag);
    experiments.push_back(
        {.text = fmt::format("or compile with `{}`", flag), .rest = "; " + cost, .change = Change{{flag}}});
  }
  return !experiments.empty() && c.test(all) == Verdict::Cleared && suggestFirstCure(c, experiments);
}

bool tryTargets(Case &c) {
  const vector<Architecture> targets = c.context.targets();
  vector<Architecture> newer = c.context.supportedArchitectures();
  std::erase_if(newer, [&](Architecture each) { return targets.empty() || each.suffix || each <= targets.front(); });
  const auto verdictOn = [&](Architecture target) {
    Change change = changeOfTarget(target, targets);
    change.isExperiment = true;
    return c.test(change);
  };
  if (newer.empty() || verdictOn(newer.back()) != Verdict::Cleared)
    return false;
  bool isLowestKnown = true;
  const auto fails = [&](Architecture target) {
    const Verdict verdict = verdictOn(target);
    isLowestKnown &= verdict != Verdict::Unknown;
    return verdict != Verdict::Cleared;
  };
  const Architecture lowest = *std::partition_point(newer.begin(), newer.end() - 1, fails);
  if (!isLowestKnown)
    c.note(fmt::format("not every target below {} could be tried, so an older one may do", lowest.name()));
  const vector<Architecture> failing = targetsBelow(c.context, lowest.number);
  suggestTarget(c, changeOfTarget(lowest, failing), failing);
  return true;
}

bool tryToolkits(Case &c) {
  constexpr size_t mostTried = 3;
  vector<Toolkit> others = c.context.installedToolkits();
  const Version current = c.context.toolchain()->toolkit.version;
  // A newer one may have the fault mended. Code that has worked before did so with the next older one.
  std::sort(others.begin(), others.end(), [](const Toolkit &a, const Toolkit &b) { return a.version > b.version; });
  const auto older =
      std::find_if(others.begin(), others.end(), [&](const Toolkit &each) { return each.version < current; });
  if (older != others.end() && older != others.begin())
    std::rotate(others.begin() + 1, older, older + 1);
  if (!c.context.isThorough && others.size() > mostTried)
    others.resize(mostTried);

  vector<Change> changes;
  changes.reserve(others.size());
  for (const Toolkit &toolkit : others)
    changes.push_back({.nvcc = toolkit.nvcc, .isExperiment = true});
  const optional<size_t> cure = c.firstCure(changes);
  if (!cure)
    return false;
  const Version version = others[*cure].version;
  suggestToolkit(c, {version > current ? "a newer toolkit" : "an older toolkit",
                     [&](Version each) { return each == version; }, version});
  return true;
}

bool tryHostCompilers(Case &c) {
  constexpr size_t mostTried = 2;
  vector<Suggestion> experiments;
  for (const HostCompiler &host : c.context.otherHostCompilers())
    if (c.context.isThorough || experiments.size() < mostTried)
      experiments.push_back(
          {.text = fmt::format("or use {}, which is installed: `-ccbin {}`", host.name(), shellQuote(host.path)),
           .rest = "; link with the newer of the two compilers",
           .change = Change{.hostCompiler = host.path},
           .flags = {"-ccbin", host.path}});
  return suggestFirstCure(c, experiments);
}

} // namespace nvplus
