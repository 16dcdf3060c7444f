#include "Repairs/Plan.h"

#include "Options/Quoting.h"
#include "Repairs/DependencyFile.h"
#include "Repairs/Repair.h"
#include "Repairs/ViewPlan.h"
#include "Toolchain/Reentry.h"
#include "Toolchain/VisualStudio.h"

namespace nvplus {

static void addEffect(Plan &plan, const Repair &repair, const Effect &effect) {
  MadeRepair &made = plan.repairs.emplace_back(MadeRepair{&repair, effect});
  for (const auto &[index, words] : effect.replacements)
    append(made.removed, plan.invocation.arguments()[index].words);
  for (const string &file : effect.privateFiles)
    plan.privateFiles[file] = "";
  if (!effect.program.empty())
    plan.program = effect.program;
  if (!effect.compilerCache.empty())
    plan.compilerCache = effect.compilerCache;
  plan.steps.cores = std::max(plan.steps.cores, effect.steps.cores);
  if (effect.steps.slim)
    plan.steps.slim = effect.steps.slim;
  if (effect.steps.reuse)
    plan.steps.reuse = effect.steps.reuse;
  if (effect.replacements.empty() && effect.added.empty() && effect.appended.empty())
    return;
  plan.invocation = plan.invocation.edited(effect.replacements, effect.added).followedBy(effect.appended);
  if (plan.request.directCompiler.empty())
    plan.toolchain = resolveToolchain(plan.request.toolkit, plan.invocation, *plan.cache);
}

Plan plainPlan(const Request &request, Cache &cache) {
  const string &program = request.directCompiler.empty() ? request.toolkit.nvcc : request.directCompiler;
  return {.request = request,
          .cache = &cache,
          .invocation = request.invocation,
          .program = program,
          .compilerCache = request.compilerCache};
}

Plan makePlan(const Request &request, Cache &cache) {
  Plan plan = plainPlan(request, cache);
  const bool isForNvcc = request.directCompiler.empty();
  if (isForNvcc)
    plan.toolchain = resolveToolchain(request.toolkit, plan.invocation, cache);
  for (const Repair *repair : request.repairs)
    if (const auto propose = isForNvcc ? repair->forNvcc : repair->forHostCompiler)
      if (const optional<Effect> effect = propose(plan))
        addEffect(plan, *repair, *effect);
  // A list of dependencies needs no front end, and must name the user's own headers.
  if (!plan.invocation.onlyListsDependencies())
    addView(plan);
  plan.stages = {plan.invocation};
  for (const MadeRepair &made : plan.repairs)
    if (made.effect.divide)
      made.effect.divide(plan);
  if (!plan.privateFiles.empty())
    addDependencyFiles(plan);
  return plan;
}

bool Plan::hasMade(const Repair &repair) const {
  return std::ranges::any_of(
      repairs, [&](const MadeRepair &made) { return made.repair == &repair && made.effect.obstacle.empty(); });
}

Command Plan::commandOf(const Invocation &stage) const {
  Command command{{program}};
  if (request.directCompiler.empty()) {
    command = commandFor(program, stage);
  } else {
    append(command.words, stage.commandLine());
    noteAsRunning(command, program);
  }
  if (!compilerCache.empty())
    command.words.insert(command.words.begin(), compilerCache);
  for (const MadeRepair &made : repairs)
    command.environment.insert(made.effect.environment.begin(), made.effect.environment.end());
  return command;
}

string Plan::provideWorkFolder() {
  if (!workFolder)
    workFolder = std::make_shared<ScratchFolder>();
  return workFolder->path();
}

Words Plan::remarks() const {
  Words remarks;
  for (const auto &[repair, effect, removed] : repairs) {
    append(remarks, effect.remarks);
    if (!effect.obstacle.empty())
      remarks.push_back(
          fmt::format("{}, and the repair `{}` cannot be made: {}", effect.reason, repair->name, effect.obstacle));
  }
  return remarks;
}

static string describeRepair(const MadeRepair &made) {
  const Effect &effect = made.effect;
  if (!effect.obstacle.empty())
    return fmt::format("repair {} cannot be applied: {}, but {}\n", made.repair->name, effect.reason, effect.obstacle);
  string text = fmt::format("repair {}: {}\n", made.repair->name, effect.reason);
  Words added = effect.added, headers;
  for (const auto &[index, words] : effect.replacements)
    append(added, words);
  for (const HeaderPatch &patch : effect.patches)
    addOnce(headers, patch.header);
  append(added, effect.appended);
  append(added, effect.view.flags);
  if (!effect.view.dialect.empty())
    added.push_back(effect.view.dialect);
  for (const auto &[verb, words] : {std::pair{"removes", made.removed}, {"adds", added}, {"overlays", headers}})
    if (!words.empty())
      text += fmt::format("  {} {}\n", verb, shellCommand(words));
  return text;
}

string Plan::describe() const {
  string host = onWindows ? msvcOfNvcc(toolchain.namedHost) : "";
  if (toolchain.host)
    host = toolchain.host->describe();
  string text;
  if (request.directCompiler.empty())
    text = fmt::format("toolkit: {}\nhost compiler: {}\n", toolchain.toolkit.describe(),
                       host.empty() ? "none found" : host);
  for (const MadeRepair &made : repairs)
    text += describeRepair(made);
  if (repairs.empty())
    text += "no repairs\n";
  for (size_t index = 0; stages.size() > 1 && index < stages.size(); ++index)
    text += fmt::format("stage {}: {}\n", index + 1, shellCommand(commandOf(stages[index]).words));
  if (!dependencyFiles.empty())
    text += "clean-up: our private files are taken out of the dependencies\n";
  return text + fmt::format("command: {}\n", shellCommand(command().words));
}

} // namespace nvplus
