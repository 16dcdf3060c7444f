#include "Repairs/ViewPlan.h"

#include "Options/Quoting.h"
#include "Repairs/HeaderRepair.h"
#include "Repairs/Overlay.h"
#include "Views/GccStep.h"

namespace nvplus {

static bool changesView(const Effect &effect) {
  const View &view = effect.view;
  return !effect.patches.empty() || !view.flags.empty() || !view.dialect.empty() || view.isolatesIntrinsics ||
         !view.lessons.isEmpty() || view.qualifiesStubs;
}

static View mergedView(const Plan &plan) {
  View merged;
  for (const MadeRepair &made : plan.repairs) {
    const View &view = made.effect.view;
    if (!made.effect.obstacle.empty())
      continue;
    append(merged.flags, view.flags);
    merged.dialect += view.dialect;
    merged.isolatesIntrinsics |= view.isolatesIntrinsics;
    merged.qualifiesStubs |= view.qualifiesStubs;
    append(merged.unknownToFrontEnd, view.unknownToFrontEnd);
    if (!view.lessons.isEmpty())
      merged.lessons = view.lessons;
  }
  return merged;
}

/// The patches of all repairs go into one overlay, since two of them may change the same header.
static vector<HeaderPatch> patchesFrom(const Plan &plan, HeaderPatch::Reach least) {
  vector<HeaderPatch> patches;
  for (const MadeRepair &made : plan.repairs)
    for (const HeaderPatch &patch : made.effect.patches)
      if (patch.reach >= least)
        patches.push_back(patch);
  return patches;
}

/// Empty text if there are no patches, and nothing if they cannot be written.
static optional<string> overlayOf(const vector<HeaderPatch> &patches, Plan &plan) {
  if (patches.empty())
    return "";
  const optional<string> folder = provideOverlay(patches, *plan.cache);
  if (folder)
    for (const HeaderPatch &patch : patches)
      plan.privateFiles[joinPath(*folder, patch.header)] = patch.original;
  return folder;
}

static bool addHook(Plan &plan, View view) {
  const vector<HeaderPatch> all = patchesFrom(plan, HeaderPatch::FrontEndOnly);
  const vector<HeaderPatch> shared = patchesFrom(plan, HeaderPatch::Shared);
  const optional<string> overlay = all.size() > shared.size() ? overlayOf(all, plan) : "";
  const optional<string> sharedOverlay = overlayOf(shared, plan);
  if (!overlay || !sharedOverlay)
    return false;
  view.overlay = *overlay;
  view.sharedOverlay = *sharedOverlay;
  if (!all.empty())
    for (const string &folder : plan.toolchain.host->includeFolders)
      view.systemFolders.push_back(realPath(folder));
  const optional<Hook> hook = provideHook(view, *plan.cache);
  if (!hook)
    return false;
  for (const string &file : hook->files)
    plan.privateFiles[file] = "";
  Words added = forHostCompiler("-wrapper");
  append(added, forHostCompiler(fmt::format("{},{}", hook->program, hook->folder)));
  plan.invocation = plan.invocation.edited({}, added);
  // It takes the option's value for a second source, and fails.
  if (fileName(plan.compilerCache) == "sccache")
    plan.compilerCache.clear();
  return true;
}

static bool compilesOnlyCuda(const Invocation &invocation) {
  const Words inputs = invocation.inputs(), cuda = invocation.cudaSources();
  return std::all_of(inputs.begin(), inputs.end(), [&](const string &input) {
    return has(cuda, input) || endsWithAny(input, {".o", ".a", ".so"});
  });
}

static bool addWithoutHook(Plan &plan, const View &view) {
  const optional<string> overlay = overlayOf(patchesFrom(plan, HeaderPatch::KeepsMeaning), plan);
  if (!overlay)
    return false;
  Words added = view.flags;
  if (!view.dialect.empty() && compilesOnlyCuda(plan.invocation))
    append(added, forHostCompiler(view.dialect));

  // The overlay follows the user's own folders, so that a header in one of those still wins.
  Replacements afterLastFolder;
  const vector<Argument> &arguments = plan.invocation.arguments();
  for (size_t index = 0; index < arguments.size() && !overlay->empty(); ++index) {
    if (!arguments[index].is(Opt::SystemInclude))
      continue;
    if (has(plan.toolchain.host->includeFolders, arguments[index].value))
      break;
    afterLastFolder = {{index, arguments[index].words}};
    append(afterLastFolder[index], {"-isystem", *overlay});
  }
  if (afterLastFolder.empty() && !overlay->empty())
    append(added, {"-isystem", *overlay});
  plan.invocation = plan.invocation.edited(afterLastFolder, added);
  return true;
}

void addView(Plan &plan) {
  const auto isActive = [](const MadeRepair &made) { return made.effect.obstacle.empty() && changesView(made.effect); };
  if (std::none_of(plan.repairs.begin(), plan.repairs.end(), isActive))
    return;
  const View view = mergedView(plan);
  const bool viewsDiffer = changesView({.view = view}) || patchesFrom(plan, HeaderPatch::FrontEndOnly).size() >
                                                              patchesFrom(plan, HeaderPatch::Shared).size();
  const bool usesHook = viewsDiffer && whyNoHook(plan).empty();
  if (usesHook ? addHook(plan, view) : addWithoutHook(plan, view))
    return;
  for (MadeRepair &made : plan.repairs)
    if (isActive(made))
      made.effect.obstacle = nowhereToWrite;
}

} // namespace nvplus
