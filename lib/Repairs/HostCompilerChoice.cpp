// Picks a host compiler that the toolkit supports, or puts in the one that a setting or a pin names.
#include "Repairs/Repair.h"
#include "Repairs/SeparateLink.h"
#include "Toolchain/HostSearch.h"

namespace nvplus {

/// A second `-ccbin` would make nvcc warn, so every other one goes.
static Effect useHostCompiler(const Invocation &invocation, const string &path, string reason) {
  return {std::move(reason),
          invocation.dropping([](const Argument &argument) { return argument.is(Opt::CompilerBindir); }),
          {"-ccbin", path}};
}

static string whyUnusable(const Toolchain &toolchain) {
  if (!toolchain.host)
    return fmt::format("there is no `{}`", toolchain.namedHost.empty() ? "gcc" : toolchain.namedHost);
  if (!toolchain.host->compilesCxx)
    return toolchain.host->describe() + " cannot compile C++";
  return fmt::format("CUDA {} does not support {}", toolchain.toolkit.version.text(), toolchain.host->name());
}

/// Whether the default compiler can link what the pinned one has compiled.
static bool coversPinned(const HostCompiler &host, const Plan &plan) {
  const string &path = plan.request.pinnedHostCompiler;
  if (path.empty() || path == host.path)
    return true;
  const HostCompiler pinned = probeHostCompiler(path, {}, *plan.cache);
  return pinned.processor == host.processor && (pinned.family != host.family || pinned.version <= host.version);
}

static optional<Effect> replaceHostCompiler(const Plan &plan) {
  const Invocation &invocation = plan.invocation;
  const Toolchain &toolchain = plan.toolchain;
  const Request &request = plan.request;
  const bool mayChoose = request.hostCompiler == "auto";
  if (!request.hostCompiler.empty() && !mayChoose)
    return useHostCompiler(invocation, request.hostCompiler, "--plus-host-compiler names " + request.hostCompiler);
  if (invocation.inputs().empty() || (!toolchain.namedHost.empty() && !mayChoose))
    return {};

  // Only CUDA sources meet the version check, and other objects may need the default's newer libstdc++.
  const bool works = toolchain.host && toolchain.host->compilesCxx;
  const Words inputs = invocation.inputs();
  const bool onlyC = std::all_of(inputs.begin(), inputs.end(), [](const string &file) { return file.ends_with(".c"); });
  if (invocation.cudaSources().empty() && (works || (toolchain.host && onlyC && !invocation.linksProgram())) &&
      (mayChoose || coversPinned(*toolchain.host, plan)))
    return {};

  if (!request.pinnedHostCompiler.empty() && !mayChoose) {
    if (toolchain.host && toolchain.host->path == request.pinnedHostCompiler)
      return {};
    Effect effect =
        useHostCompiler(invocation, request.pinnedHostCompiler, "the pin names " + request.pinnedHostCompiler);
    if (works && coversPinned(*toolchain.host, plan))
      effect.divide = separateLink;
    return effect;
  }
  if (toolchain.hasUsableHost() || (works && toolchain.skipsHostCheck && !mayChoose))
    return {};
  const optional<HostCompiler> choice = findSupportedHostCompiler(toolchain.limits, toolchain.processor(), *plan.cache);
  if (!choice)
    return Effect{.reason = whyUnusable(toolchain), .obstacle = "no supported host compiler is installed"};
  Effect effect = useHostCompiler(invocation, choice->path,
                                  fmt::format("{}, so {} is used", whyUnusable(toolchain), choice->describe()));
  effect.remarks = {effect.reason};
  if (!mayChoose)
    effect.notes = {effect.reason};
  if (works && toolchain.namedHost.empty())
    effect.divide = separateLink;
  return effect;
}

static optional<Effect> chooseHostCompiler(const Plan &plan) {
  const Invocation &invocation = plan.invocation;
  const Toolchain &toolchain = plan.toolchain;
  const Request &request = plan.request;
  optional<Effect> effect = replaceHostCompiler(plan);
  if (!request.mayBridge || toolchain.skipsHostCheck || invocation.cudaSources().empty())
    return effect;
  if (effect && !effect->obstacle.empty())
    effect.reset();
  const Toolchain chosen =
      effect ? resolveToolchain(toolchain.toolkit, invocation.edited(effect->replacements, effect->added), *plan.cache)
             : toolchain;
  if (!chosen.host || !chosen.host->compilesCxx || chosen.hasUsableHost())
    return effect;
  if (!effect)
    effect = Effect{.reason = whyUnusable(chosen) + ", so it is bridged"};
  effect->added.emplace_back("-allow-unsupported-compiler");
  return effect;
}

const Repair hostCompilerRepair = {.name = "host-compiler", .forNvcc = chooseHostCompiler};

} // namespace nvplus
