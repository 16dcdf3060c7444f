#include "Advice/Targets.h"

#include "Advice/Toolkits.h"
#include "Legacy/Targets.h"
#include "Options/Targets.h"

namespace nvplus {

vector<Architecture> targetsBelow(Context &context, unsigned number) {
  vector<Architecture> targets = context.targets();
  std::erase_if(targets, [&](const Architecture &each) { return each.number >= number; });
  return targets;
}

string butTheTargetIs(const vector<Architecture> &targets) {
  return targets.empty() ? "" : ", but the target is " + listing(namesOf(targets));
}

/// The argument that makes this a target; null if the command names none.
static const Argument *chooserOf(Architecture target, const Invocation &invocation) {
  const Argument *chooser = nullptr;
  for (const Argument &argument : invocation.arguments()) {
    const bool namesIt =
        containsWord(argument.value, target.name()) || containsWord(argument.value, target.virtualName());
    if (argument.hasTrait(Option::Target) && (!chooser || namesIt))
      chooser = &argument;
  }
  return chooser;
}

void noteTarget(Case &c, const vector<Architecture> &targets) {
  if (targets.empty())
    return;
  const Architecture target = targets.front();
  if (const Argument *chooser = chooserOf(target, c.context.invocation)) {
    const string origin = chooser->isOnCommandLine() ? "" : " in " + chooser->origin();
    c.note(fmt::format("{} comes from `{}`{}", target.name(), join(chooser->words), origin));
  } else if (c.context.targets() == targets) {
    c.note(fmt::format("the command names no architecture, and the default of {} is {}", toolkitName(c.context),
                       target.name()));
  }
}

Architecture lowestSupported(Context &context, unsigned number) {
  for (const Architecture &architecture : context.supportedArchitectures())
    if (architecture.number >= number)
      return architecture;
  return {number};
}

Change changeOfTarget(Architecture wanted, const vector<Architecture> &failing) {
  Change change{.target = wanted};
  if (!failing.empty())
    change.failingTarget = failing.front();
  return change;
}

static string costOfTarget(Architecture wanted) {
  if (wanted.suffix)
    return fmt::format("; that code runs on sm_{} GPUs alone", wanted.number);
  return fmt::format("; the program then does not run on GPUs older than {}", wanted.name());
}

/// A GPU of this machine that has what `wanted` has, and that the command does not compile for yet.
static optional<Gpu> localGpuFor(Architecture wanted, Context &context) {
  const Toolchain *toolchain = context.kind == Context::Nvcc ? context.toolchain() : nullptr;
  if (!toolchain || wanted.suffix || targetsOf(context.invocation).compiled.size() > 1)
    return {};
  for (const Gpu &gpu : context.gpus())
    if (wanted.ptxRunsOn(gpu.architecture) && toolchain->toolkit.supports({gpu.architecture}))
      return gpu;
  return {};
}

static void suggestLocalGpu(Case &c, Change change) {
  const Architecture wanted = *change.target;
  const optional<Gpu> gpu = localGpuFor(wanted, c.context);
  if (!gpu)
    return;
  change.target = {gpu->architecture};
  const string flag = "-arch=" + change.target->name();
  if (change.target != wanted)
    c.suggest({.text = fmt::format("or compile for this machine's {} with `{}`", gpu->name, flag),
               .change = change,
               .flags = {flag}});
  if (hasDefaultTarget(c.context.invocation, c.context.toolchain()->toolkit))
    c.offerCure({.kind = Cure::OfOldHabit,
                 .text = "compiled for this machine's " + gpu->describe(),
                 .added = {flag},
                 .dropped = c.context.invocation.wordsOf(Opt::GenerateCode)});
}

void suggestTarget(Case &c, const Change &change, const vector<Architecture> &failing) {
  const Invocation &invocation = c.context.invocation;
  const Architecture wanted = *change.target;
  const Argument *chooser = failing.empty() ? nullptr : chooserOf(failing.front(), invocation);
  const bool usesGencode = chooser ? chooser->is(Opt::GenerateCode) : invocation.has(Opt::GenerateCode);

  Words flags = {"-arch=" + wanted.name()};
  // `-arch=sm_90a` also makes PTX for plain compute_90, which fails as before.
  if (usesGencode || wanted.suffix)
    flags = {"-gencode", fmt::format("arch={},code={}", wanted.virtualName(), wanted.name())};

  string text = fmt::format("or compile with `{}`", join(flags));
  if (usesGencode && !failing.empty()) {
    const bool hasOthers = targetsOf(invocation).compiled.size() > failing.size();
    text = fmt::format("or {} the `-gencode` for {} by `{}`", hasOthers ? "remove or replace" : "replace",
                       listing(namesOf(failing)), join(flags));
  } else if (chooser && wanted.suffix) {
    text += fmt::format(" in place of `{}`", join(chooser->words));
  }
  c.suggest({.text = text, .rest = costOfTarget(wanted), .change = change, .flags = flags});
  suggestLocalGpu(c, change);
  c.setAdvisedTarget(wanted);
}

} // namespace nvplus
