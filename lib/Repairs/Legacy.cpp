// Builds, on request, sources and build files that were written for an older toolkit.
#include "Legacy/Dialect.h"
#include "Legacy/Libraries.h"
#include "Legacy/Overlay.h"
#include "Legacy/Targets.h"
#include "Legacy/Warps.h"
#include "Options/Quoting.h"
#include "Platform/SearchPath.h"
#include "Repairs/Repair.h"

namespace nvplus {

static Words cxxSourcesAmong(Words inputs) {
  std::erase_if(inputs, [](const string &file) { return !endsWithAny(file, {".cu", ".cpp", ".cc", ".cxx", ".C"}); });
  return inputs;
}

static bool needsDialect17(const Invocation &invocation, const string &compiler, const string &includeFolder,
                           const Words &dialects) {
  if (std::none_of(dialects.begin(), dialects.end(), isDialectBefore17))
    return false;
  Words flags;
  if (!invocation.cudaSources().empty())
    flags = {"-D__CUDACC__", "-D__NVCC__"};
  for (const auto &[option, spelling] : {std::pair{Opt::DefineMacro, "-D"},
                                         {Opt::IncludePath, "-I"},
                                         {Opt::SystemInclude, "-isystem"},
                                         {Opt::PreInclude, "-include"}})
    for (const string &value : invocation.values(option))
      append(flags, {spelling, value});
  return reachesTemplateLibraries(compiler, flags, cxxSourcesAmong(invocation.inputs()), includeFolder);
}

static void raiseDialect(const Invocation &invocation, Effect &effect, Words &changes) {
  for (size_t index = 0; index < invocation.arguments().size(); ++index) {
    const Argument &argument = invocation.arguments()[index];
    if (!argument.is(Opt::Std) && !(argument.is(Opt::CompilerOptions) && contains(argument.value, "-std=")))
      continue;
    for (const string &word : argument.words)
      effect.replacements[index].push_back(withDialect17(word));
  }
  if (!invocation.has(Opt::Std))
    effect.added.emplace_back("-std=c++17");
  changes.emplace_back("Thrust and CUB get C++17");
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

static void replaceTargets(const Plan &plan, Effect &effect, Words &changes) {
  const Invocation &invocation = plan.invocation;
  const Toolchain &toolchain = plan.toolchain;
  const Request &request = plan.request;
  const vector<Gpu> gpus =
      request.heedsLocalGpus ? DriverQuery(*plan.cache, DriverQuery::MayBeCached).answer(std::chrono::seconds(10)).gpus
                             : vector<Gpu>();
  optional<TargetChange> change = replaceRemovedTargets(invocation, toolchain.toolkit, gpus);
  if (!change)
    return;
  effect.replacements.merge(change->replacements);
  append(effect.added, change->added);
  changes.push_back(change->removed.empty() ? "the old default architecture is replaced"
                                            : listing(change->removed) + " is replaced");
  if (!change->losesWarpsInStep || invocation.cudaSources().empty())
    return;
  const optional<HookedNvcc> hooked = provideHookedNvcc(toolchain.toolkit, *plan.cache);
  if (!hooked) {
    effect.warnings = {
        warpsDrift(listing(invocation.cudaSources()), "this nvcc has no profile of its own that could be copied")};
    return;
  }
  effect.program = hooked->nvcc;
  append(effect.privateFiles, hooked->files);
  effect.added.emplace_back("-DNVCC_PLUS_WARPS_IN_STEP");
  changes.emplace_back("warps keep moving in step");
}

/// Whoever wrote `-Werror` could not know what a later library would deprecate.
static constexpr string_view deprecationsOnlyWarn = "-Wno-error=deprecated-declarations";

static Effect withOverlay(const Plan &plan, const string &headerFolder) {
  const optional<LegacyOverlay> overlay = provideLegacyOverlay(headerFolder, *plan.cache);
  if (!overlay)
    return {.reason = "--plus-legacy asks for removed names", .obstacle = string(nowhereToWrite)};
  return {.added = {"-I" + overlay->folder}, .privateFiles = overlay->files};
}

static optional<Effect> buildAsLegacy(const Plan &plan) {
  const Invocation &invocation = plan.invocation;
  const Toolchain &toolchain = plan.toolchain;
  if (invocation.inputs().empty())
    return {};
  Effect effect = withOverlay(plan, toolchain.headerFolder);
  if (!effect.obstacle.empty())
    return effect;
  Words changes = {"removed names come back"};
  replaceTargets(plan, effect, changes);
  if (const optional<HostCompiler> &host = toolchain.host) {
    Words dialects = invocation.hostFlags();
    dialects.push_back(invocation.has(Opt::Std) ? invocation.value(Opt::Std)
                                                : fmt::format("c++{}", host->defaultDialect));
    if (needsDialect17(invocation, host->path, toolchain.headerFolder, dialects))
      raiseDialect(invocation, effect, changes);
  }
  replaceLibraries(plan, toolchain.toolkit.libraryFolder, effect, changes);
  if (has(invocation.hostFlags(), "-Werror")) {
    effect.added.push_back(fmt::format("-Xcompiler={}", deprecationsOnlyWarn));
    changes.emplace_back("what is deprecated only warns");
  }
  effect.reason = "--plus-legacy: " + join(changes, "; ");
  return effect;
}

/// The folder in which the host compiler finds the toolkit's headers; empty if it finds none.
static string toolkitHeadersOf(const Words &arguments) {
  Words folders;
  for (size_t index = 0; index < arguments.size(); ++index)
    for (const string_view option : {"-I", "-isystem"})
      if (string_view value = arguments[index]; consume(value, option))
        folders.emplace_back(value.empty() && index + 1 < arguments.size() ? arguments[index + 1] : value);
  for (const char *name : {"CPATH", "CPLUS_INCLUDE_PATH", "C_INCLUDE_PATH"})
    append(folders, splitFolders(variable(name)));
  append(folders, {"/usr/local/include", "/usr/include"});
  const auto found = std::find_if(folders.begin(), folders.end(),
                                  [](const string &folder) { return exists(joinPath(folder, "driver_types.h")); });
  return found == folders.end() ? "" : absolutePath(*found);
}

static optional<Effect> buildAsLegacyOnHost(const Plan &plan) {
  const Invocation &invocation = plan.invocation;
  Effect effect;
  Words changes;
  if (const string headers = toolkitHeadersOf(invocation.commandLine()); !headers.empty()) {
    effect = withOverlay(plan, headers);
    if (!effect.obstacle.empty())
      return effect;
    changes.emplace_back("removed names come back");
    // Thrust and CUB lay in the toolkit's include folder until CUDA 13.
    if (isFolder(joinPath(headers, "cccl")))
      append(effect.added, {"-idirafter", joinPath(headers, "cccl")});
    if (needsDialect17(invocation, plan.program, headers, {invocation.value(Opt::Std)}))
      raiseDialect(invocation, effect, changes);
  }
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

const Repair legacyRepair = {
    .name = "legacy", .forNvcc = buildAsLegacy, .forHostCompiler = buildAsLegacyOnHost, .isOnRequest = true};

} // namespace nvplus
