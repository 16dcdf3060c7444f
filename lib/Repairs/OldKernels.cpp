#include "Repairs/OldKernels.h"

#include "Legacy/CiccStep.h"
#include "Legacy/TextureReferences.h"
#include "Legacy/Warps.h"
#include "Options/Targets.h"

namespace nvplus {

bool wantsTextureReferences(const Plan &plan) { return has(plan.request.calledFor, &legacyRepair); }

void addTextureReferences(Effect &effect, Words &changes) {
  effect.added.push_back(fmt::format("-D{}", textureReferencesMacro));
  changes.emplace_back("texture and surface references come back");
}

/// A program loads such a file with the driver, which still binds real references.
static bool writesOnlyDeviceCode(const Invocation &invocation) {
  return invocation.hasAny({Opt::Ptx, Opt::Cubin, Opt::Fatbin});
}

static bool bypassesPtx(const Invocation &invocation) {
  const auto isForLinkTime = [](const string &target) { return target.starts_with("lto_"); };
  return invocation.hasAny({Opt::DlinkTimeOpt, Opt::Lto, Opt::Ltoir, Opt::OptixIr}) ||
         std::ranges::any_of(targetsOf(invocation).named, isForLinkTime);
}

void serveOldKernels(const Plan &plan, bool keepsWarpsInStep, Effect &effect, Words &changes) {
  const Invocation &invocation = plan.invocation;
  const bool hasReferences = wantsTextureReferences(plan);
  const bool needsObjects = hasReferences && !invocation.cudaSources().empty() && !writesOnlyDeviceCode(invocation);
  const bool getsObjects = needsObjects && !bypassesPtx(invocation);
  optional<HookedNvcc> hooked;
  if (keepsWarpsInStep || needsObjects)
    hooked = provideHookedNvcc(plan.toolchain.toolkit, {keepsWarpsInStep, getsObjects}, *plan.cache);
  if (hooked) {
    effect.program = hooked->nvcc;
    append(effect.privateFiles, hooked->files);
  }

  const string noHook = "this nvcc has no profile of its own that could be copied";
  if (keepsWarpsInStep && hooked) {
    effect.added.emplace_back("-DNVCC_PLUS_WARPS_IN_STEP");
    changes.emplace_back("warps keep moving in step");
  } else if (keepsWarpsInStep) {
    effect.warnings = {warpsDrift(listing(invocation.cudaSources()), noHook)};
  }

  if (needsObjects && !hooked)
    effect.remarks.push_back("`--plus-legacy` cannot bring texture references back, since " + noHook);
  else if (needsObjects && !getsObjects)
    effect.remarks.emplace_back("`--plus-legacy` brings texture references back only without link-time optimization");
  else if (hasReferences)
    addTextureReferences(effect, changes);
}

static bool lacksTextureReferences(const Message &error) { return errorAsksForTextureReferences(error.text); }

optional<Change> answerWithTextureReferences(const Attempts &attempts, Trials & /*trials*/) {
  const Attempt &failed = attempts.back();
  if (wantsTextureReferences(failed.plan) || !failed.hasError(lacksTextureReferences))
    return {};
  return Change{.calledFor = &legacyRepair};
}

bool haveTextureReferencesHelped(const Attempts &attempts, Trials & /*trials*/) {
  const auto isClash = [](const Message &error) {
    return containsAny(error.text, {"already been defined", "already been declared", "redefinition of"}) &&
           (lacksTextureReferences(error) || containsAny(error.text, {"\"texture\"", "\"surface\""}));
  };
  return !attempts.back().hasError(isClash);
}

} // namespace nvplus
