#include "Pipeline/Rerunner.h"

#include "Process/Child.h"

namespace nvplus {

Rerunner::Rerunner(const Invocation &invocation, const Toolkit &toolkit, Wishes wishes, Cache &cache)
    : invocation_(invocation), toolkit_(toolkit), wishes_(std::move(wishes)), cache_(cache) {
  wishes_.claimCores = nullptr;
}

static Invocation invocationFor(const Trial &trial, const Invocation &failed, const vector<Architecture> &targets,
                                const string &output) {
  const bool isWhole = trial.phase == Trial::Whole;
  optional<Architecture> target = trial.architecture;
  if (!target && trial.phase == Trial::DeviceFrontEnd && !targets.empty() && failed.hasTrait(Option::Target))
    target = targets.front();
  const auto isReplaced = [&](const Argument &each) {
    return each.is(Opt::RelocatableDeviceCode) && has(trial.added, "-rdc=true");
  };
  const Invocation kept = failed.edited(failed.dropping([&](const Argument &each) {
    return each.hasTrait(Option::SideEffect) || (target && each.hasTrait(Option::Target)) || isReplaced(each) ||
           (!isWhole && (each.isInput() || each.hasTrait(Option::Phase))) || (trial.dropped && trial.dropped(each)) ||
           (trial.phase == Trial::DeviceFrontEnd && (each.is(Opt::DlinkTimeOpt) || each.is(Opt::Lto)));
  }));

  Words words = kept.commandLine();
  append(words, trial.added);
  if (!isWhole && failed.has(Opt::DeviceC))
    words.emplace_back("-rdc=true");
  if (trial.phase == Trial::DeviceFrontEnd && target)
    words.push_back("-arch=" + target->virtualName());
  else if (target)
    words.push_back(fmt::format("-gencode=arch={},code={}", target->virtualName(), target->name()));
  if (!isWhole)
    append(words, {trial.phase == Trial::Compile ? "-c" : "-ptx", trial.source});
  append(words, {"-o", output});
  return Invocation(words, kept.variables());
}

const TrialRun *Rerunner::run(const Trial &trial, const vector<Architecture> &targets) {
  if (scratch_.path().empty() || (trial.phase != Trial::Whole && trial.source.empty()))
    return nullptr;
  const string output = joinPath(scratch_.path(), "trial");
  const Invocation invocation = invocationFor(trial, invocation_, targets, output);
  Words key = invocation.commandLine();
  key.push_back(fmt::format("{} {} {}", trial.nvcc, trial.backport, trial.choosesHostCompiler));
  if (const auto known = runs_.find(key); known != runs_.end())
    return &known->second;

  const unsigned cost = trial.phase == Trial::DeviceFrontEnd ? 1 : 2;
  const optional<Toolkit> toolkit = trial.nvcc.empty() ? toolkit_ : probeToolkit(trial.nvcc, cache_);
  if (cost > budget_ || !toolkit)
    return nullptr;
  budget_ -= cost;
  Wishes wishes = wishes_;
  wishes.backport |= trial.backport;
  if (trial.choosesHostCompiler)
    wishes.hostCompiler = "auto";
  removeTree(output);
  const Captured done = capture(commandFor(toolkit->nvcc, makePlan(invocation, *toolkit, wishes, cache_).invocation),
                                std::chrono::minutes(2));
  return &(runs_[key] = {done.exit.succeeded(), done.exit.timedOut ? "" : done.output,
                         has(trial.added, "-lineinfo") ? readFile(output).value_or("") : ""});
}

} // namespace nvplus
