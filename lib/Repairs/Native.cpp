// Projects build for several generations of GPUs, and most users have one.
#include "Options/Targets.h"
#include "Repairs/LocalTargets.h"
#include "Repairs/Repair.h"

namespace nvplus {

static Effect changingNothing(const string &cause, const string &help) {
  const string text = fmt::format("`--plus-native` changes nothing, since {}", cause);
  return {.reason = text, .warnings = {{"NV0804", text, help}}};
}

static optional<Effect> keepLocalTargets(const Plan &plan) {
  const Invocation &invocation = plan.invocation;
  const Words named = targetsOf(invocation).named;
  // The device link has to agree with the compiles, but only those speak.
  const bool compiles = !invocation.cudaSources().empty();
  // These take one target, and not every form of it.
  const bool hasOneTarget =
      invocation.onlyPreprocesses() || invocation.hasAny({Opt::Cubin, Opt::Tilecubin, Opt::Tilebc, Opt::Ptx,
                                                          Opt::OptixIr, Opt::Ltoir, Opt::DlinkTimeOpt, Opt::Lto});
  if (named.empty() || has(named, "native") || hasOneTarget)
    return {};
  vector<Gpu> gpus = DriverQuery(*plan.cache, DriverQuery::MayBeCached).answer(std::chrono::seconds(10)).gpus;
  // One whose kind is not known may need any of them.
  if (gpus.empty() || std::ranges::find(gpus, 0U, &Gpu::architecture) != gpus.end()) {
    const string help =
        "`nvcc-plus doctor` looks for the cause; to build for another machine, name its architecture in the build";
    return compiles ? optional(changingNothing("the driver names no GPU's architecture", help)) : std::nullopt;
  }
  const LocalTargets local = localTargetsOf(invocation, plan.toolchain.toolkit, gpus);
  if (local.flags.empty() && !local.unused.empty() && compiles)
    return changingNothing(fmt::format("{} can use none of the targets: {}", gpus[0].describe(), listing(local.unused)),
                           fmt::format("add sm_{} to the build's architectures", gpus[0].architecture));
  if (local.flags.empty() || local.unused.empty())
    return {};
  return Effect{.reason = fmt::format("no GPU of this machine would use {}", listing(local.unused, "or")),
                .replacements = invocation.dropping([](const Argument &each) { return each.hasTrait(Option::Target); }),
                .added = local.flags};
}

const Repair nativeRepair = {
    .name = "native", .forNvcc = keepLocalTargets, .isOnRequest = true, .worksOnWindows = true};

} // namespace nvplus
