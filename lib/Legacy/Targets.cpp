#include "Legacy/Targets.h"

#include "Options/Targets.h"

namespace nvplus {

static constexpr unsigned firstWithIndependentThreads = 70;

static vector<Architecture> architecturesAmong(const Words &names) {
  vector<Architecture> found;
  for (const string &name : names)
    if (const optional<Architecture> architecture = Architecture::parse(name))
      addOnce(found, *architecture);
  return found;
}

static Words flagsForTarget(const Invocation &invocation, Architecture oldest, const vector<Architecture> &machines) {
  // These phases write one file, for one architecture.
  if (invocation.hasAny({Opt::Ptx, Opt::OptixIr}) || invocation.onlyPreprocesses())
    return {"-arch=" + oldest.virtualName()};
  // nvcc takes no `-gencode` beside it.
  if (invocation.has(Opt::DlinkTimeOpt))
    return {"-arch=" + oldest.name()};
  if (invocation.has(Opt::Cubin))
    return {"-gencode", fmt::format("arch={},code={}", oldest.virtualName(), machines[0].name())};
  return {"-gencode", fmt::format("arch={0},code=[{1},{0}]", oldest.virtualName(), join(namesOf(machines), ","))};
}

/// The local GPUs that none of the remaining targets has machine code for.
static vector<Architecture> unservedGpus(const vector<Gpu> &gpus, const Toolkit &toolkit, const Words &remaining) {
  vector<Architecture> unserved;
  for (const Gpu &gpu : gpus) {
    const auto serves = [&](const string &name) {
      const optional<Architecture> target = name.starts_with("sm_") ? Architecture::parse(name) : std::nullopt;
      return target ? target->machineCodeRunsOn(gpu.architecture) : !name.starts_with("compute_");
    };
    if (toolkit.supports({gpu.architecture}) && std::none_of(remaining.begin(), remaining.end(), serves))
      addOnce(unserved, {gpu.architecture});
  }
  return unserved;
}

bool hasDefaultTarget(const Invocation &invocation, const Toolkit &toolkit) {
  const vector<Words> given = invocation.wordsOfTargets();
  const Architecture usual = toolkit.defaultArchitecture();
  const string ofCmake = fmt::format("--generate-code=arch={0},code=[{0},{1}]", usual.virtualName(), usual.name());
  return given.empty() || given == vector<Words>{{ofCmake}};
}

Words flagsForLocalGpus(const Invocation &invocation, const Toolkit &toolkit, const vector<Gpu> &gpus) {
  const Architecture usual = toolkit.defaultArchitecture();
  vector<Architecture> machines = unservedGpus(gpus, toolkit, {usual.name()});
  std::erase_if(machines, [&](Architecture each) { return each < usual; });
  if (machines.empty() || !hasDefaultTarget(invocation, toolkit) || invocation.onlyPreprocesses() ||
      invocation.hasAny({Opt::Ptx, Opt::OptixIr, Opt::Cubin, Opt::DlinkTimeOpt}))
    return {};
  if (!invocation.hasTrait(Option::Target))
    machines.insert(machines.begin(), usual);
  return flagsForTarget(invocation, usual, machines);
}

optional<TargetChange> replaceRemovedTargets(const Invocation &invocation, const Toolkit &toolkit,
                                             const vector<Gpu> &gpus) {
  if (toolkit.architectures.empty())
    return {};
  const Architecture oldest = toolkit.architectures.front();
  const vector<Architecture> named = architecturesAmong(targetsOf(invocation).named);
  TargetChange change;
  for (const Architecture &target : named)
    if (target.number < oldest.number)
      change.removed.push_back(target.name());
  const bool meansOldDefault = !invocation.hasTrait(Option::Target) && oldest.number >= firstWithIndependentThreads;
  if (change.removed.empty() && !meansOldDefault)
    return {};

  // `-arch` and `-code` make one target together, and each `-gencode` one of its own.
  const auto hasRemoved = [&](const Words &words) {
    const vector<Architecture> own = architecturesAmong(targetsOf(Invocation(words)).named);
    return std::any_of(own.begin(), own.end(), [&](Architecture each) { return each.number < oldest.number; });
  };
  Words pair;
  for (const Argument &argument : invocation.arguments())
    if (argument.hasTrait(Option::Target) && !argument.is(Opt::GenerateCode))
      append(pair, argument.words);
  change.replacements = invocation.dropping([&](const Argument &argument) {
    return argument.hasTrait(Option::Target) && hasRemoved(argument.is(Opt::GenerateCode) ? argument.words : pair);
  });

  const Targets remaining = targetsOf(invocation.edited(change.replacements));
  vector<Architecture> machines = unservedGpus(gpus, toolkit, remaining.named);
  if (machines.empty() && remaining.named.empty())
    machines = {oldest};
  if (!machines.empty())
    change.added = flagsForTarget(invocation, oldest, machines);
  else if (!has(remaining.compiled, oldest.virtualName()))
    change.added = {"-gencode", fmt::format("arch={0},code={0}", oldest.virtualName())};

  const vector<Architecture> compiled = architecturesAmong(targetsOf(invocation).compiled);
  change.losesWarpsInStep = oldest.number >= firstWithIndependentThreads && remaining.named.empty() &&
                            std::all_of(compiled.begin(), compiled.end(),
                                        [](Architecture each) { return each.number < firstWithIndependentThreads; });
  return change;
}

} // namespace nvplus
