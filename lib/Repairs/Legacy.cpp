// Builds, on request, sources and build files that were written for an older toolkit.
#include "Legacy/Dialect.h"
#include "Legacy/Libraries.h"
#include "Legacy/Targets.h"
#include "Options/Quoting.h"
#include "Repairs/OldKernels.h"
#include "Repairs/RemovedNames.h"
#include "Repairs/Repair.h"

namespace nvplus {

static Words cxxSourcesAmong(Words inputs) {
  std::erase_if(inputs, [](const string &file) { return !endsWithAny(file, {".cu", ".cpp", ".cc", ".cxx", ".C"}); });
  return inputs;
}

static void raiseDialect(const Plan &plan, const string &compiler, const Words &dialects, Effect &effect,
                         Words &changes) {
  const Invocation &invocation = plan.invocation;
  if (std::none_of(dialects.begin(), dialects.end(), isDialectBefore17))
    return;
  Words flags;
  if (!invocation.cudaSources().empty())
    flags = {"-D__CUDACC__", "-D__NVCC__"};
  for (const auto &[option, spelling] : {std::pair{Opt::DefineMacro, "-D"},
                                         {Opt::IncludePath, "-I"},
                                         {Opt::SystemInclude, "-isystem"},
                                         {Opt::PreInclude, "-include"}})
    for (const string &value : invocation.values(option))
      append(flags, {spelling, value});
  const Words libraries = librariesThatNeedDialect17(compiler, flags, cxxSourcesAmong(invocation.inputs()),
                                                     toolkitHeadersOf(plan, invocation), torchHeadersOf(invocation));
  if (libraries.empty())
    return;
  changeDialect(invocation, "17", effect.replacements, effect.added);
  changes.push_back(fmt::format("{} {} C++17", listing(libraries), libraries.size() > 1 ? "get" : "gets"));
}

static void replaceLibraries(const Plan &plan, const string &folder, Effect &effect, Words &changes) {
  const vector<Argument> &arguments = plan.invocation.arguments();
  for (size_t index = 0; index < arguments.size(); ++index) {
    if (!arguments[index].is(Opt::Library))
      continue;
    for (const string &name : splitList(arguments[index].value)) {
      if (!librariesInPlaceOf(name, folder))
        continue;
      Words &words = effect.replacements[index] = {};
      for (const string &each : splitList(arguments[index].value))
        for (const string &successor : librariesInPlaceOf(each, folder).value_or(Words{each}))
          words.push_back("-l" + successor);
      changes.push_back(fmt::format("the library {} is gone", name));
    }
  }
}

/// Says whether the old target had warps that move in step.
static bool replaceTargets(const Plan &plan, Effect &effect, Words &changes) {
  const Invocation &invocation = plan.invocation;
  const Toolchain &toolchain = plan.toolchain;
  const Request &request = plan.request;
  const vector<Gpu> gpus =
      request.heedsLocalGpus ? DriverQuery(*plan.cache, DriverQuery::MayBeCached).answer(std::chrono::seconds(10)).gpus
                             : vector<Gpu>();
  optional<TargetChange> change = replaceRemovedTargets(invocation, toolchain.toolkit, gpus);
  if (!change) {
    const Words local = flagsForLocalGpus(invocation, toolchain.toolkit, gpus);
    append(effect.added, local);
    if (!local.empty())
      changes.emplace_back("the local GPU gets machine code");
    return false;
  }
  effect.replacements.merge(change->replacements);
  append(effect.added, change->added);
  changes.push_back(change->removed.empty() ? "the old default architecture is replaced"
                                            : listing(change->removed) + " is replaced");
  return change->losesWarpsInStep && !invocation.cudaSources().empty();
}

/// CUDA 13 made a kernel private to its library, and a kernel template to its file. Only a later link would show it.
static void keepKernelsVisible(const Plan &plan, Effect &effect, Words &changes) {
  const Invocation &invocation = plan.invocation;
  if (plan.toolchain.toolkit.version < Version{13, 0} || invocation.cudaSources().empty() ||
      invocation.hasAny({Opt::StaticGlobalTemplateStub, Opt::DeviceEntityHasHiddenVisibility}))
    return;
  append(effect.added, {"-static-global-template-stub=false", "-device-entity-has-hidden-visibility=false"});
  changes.emplace_back("other files can launch its kernels");
}

/// Until gcc 10, several C files could define one variable. Only a later link would show that too.
static void keepVariablesCommon(const Invocation &invocation, const string &flag, Effect &effect, Words &changes) {
  if (!invocation.hasSourceInC())
    return;
  effect.added.push_back(flag);
  changes.emplace_back("C files may share a variable");
}

/// Whoever wrote `-Werror` could not know what a later library would deprecate.
static constexpr string_view deprecationsOnlyWarn = "-Wno-error=deprecated-declarations";

static Effect withRemovedNames(const Plan &plan, Words &changes) {
  Effect effect{.reason = "--plus-legacy asks for removed names"};
  const bool hasCuda = bringBackCudaNames(plan, plan.invocation, AllNames, effect);
  if (bringBackTorchNames(plan, effect) || hasCuda)
    changes.emplace_back("removed names come back");
  return effect.obstacle.empty() ? effect : Effect{.reason = effect.reason, .obstacle = effect.obstacle};
}

static optional<Effect> buildAsLegacy(const Plan &plan) {
  const Invocation &invocation = plan.invocation;
  const Toolchain &toolchain = plan.toolchain;
  if (invocation.inputs().empty())
    return {};
  Words changes;
  Effect effect = withRemovedNames(plan, changes);
  if (!effect.obstacle.empty())
    return effect;
  const bool hadWarpsInStep = replaceTargets(plan, effect, changes);
  serveOldKernels(plan, hadWarpsInStep, effect, changes);
  keepKernelsVisible(plan, effect, changes);
  keepVariablesCommon(invocation, "-Xcompiler=-fcommon", effect, changes);
  if (const optional<HostCompiler> &host = toolchain.host) {
    Words dialects = invocation.hostFlags();
    dialects.push_back(invocation.has(Opt::Std) ? invocation.value(Opt::Std)
                                                : fmt::format("c++{}", host->defaultDialect));
    raiseDialect(plan, host->path, dialects, effect, changes);
  }
  replaceLibraries(plan, toolchain.toolkit.libraryFolder, effect, changes);
  if (has(invocation.hostFlags(), "-Werror")) {
    effect.added.push_back(fmt::format("-Xcompiler={}", deprecationsOnlyWarn));
    changes.emplace_back("what is deprecated only warns");
  }
  effect.reason = "--plus-legacy: " + join(changes, "; ");
  return effect;
}

static optional<Effect> buildAsLegacyOnHost(const Plan &plan) {
  const Invocation &invocation = plan.invocation;
  if (invocation.inputs().empty())
    return {};
  Words changes;
  Effect effect = withRemovedNames(plan, changes);
  if (!effect.obstacle.empty())
    return effect;
  if (wantsTextureReferences(plan))
    addTextureReferences(effect, changes);
  raiseDialect(plan, plan.program, {invocation.value(Opt::Std)}, effect, changes);
  keepVariablesCommon(invocation, "-fcommon", effect, changes);
  const Words folders = invocation.values(Opt::LibraryPath);
  const auto isToolkits = [](const string &folder) { return exists(joinPath(folder, "libcudart_static.a")); };
  if (const auto folder = std::ranges::find_if(folders, isToolkits); folder != folders.end())
    replaceLibraries(plan, *folder, effect, changes);
  if (has(invocation.commandLine(), "-Werror")) {
    effect.added.emplace_back(deprecationsOnlyWarn);
    changes.emplace_back("what is deprecated only warns");
  }
  effect.reason = "--plus-legacy: " + join(changes, "; ");
  return changes.empty() ? std::nullopt : optional(effect);
}

const Repair legacyRepair = {.name = "legacy",
                             .forNvcc = buildAsLegacy,
                             .forHostCompiler = buildAsLegacyOnHost,
                             .answer = answerWithTextureReferences,
                             .hasHelped = haveTextureReferencesHelped,
                             .isOnRequest = true};

} // namespace nvplus
