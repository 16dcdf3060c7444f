#include "Rules/Advice.h"

#include "Options/Quoting.h"
#include "Options/Targets.h"
#include "Support/Pattern.h"

namespace nvplus {

string toolkitName(Context &context) {
  return context.cudaVersion() ? "CUDA " + context.cudaVersion()->text() : "this toolkit";
}

string cameWith(string_view release, Context &context) {
  // This toolkit may lie between two of the table's, and then narrows the range.
  const Words range = search(release, "([0-9.]+) (to|or) ([0-9.]+)$");
  if (!range.empty() && context.cudaVersion() >= Version::parse(range[1]))
    return fmt::format("came with CUDA {} at the latest, but this is {}", range[3], toolkitName(context));
  return fmt::format("came with {}, but {}", release,
                     context.cudaVersion() ? "this is " + toolkitName(context) : "this toolkit is older");
}

void noteToolkit(Case &c, string_view assumption) {
  if (const Toolchain *toolchain = c.context.toolchain())
    c.note("the toolkit in use is " + toolchain->toolkit.describe());
  else if (c.context.cudaVersion())
    c.note("the log shows " + toolkitName(c.context));
  else
    c.note(fmt::format("the log does not show the CUDA version; {} is assumed", assumption));
}

/// The argument that makes this a target; null if the command names none.
static const Argument *chooserOf(Architecture target, const Invocation &invocation) {
  const Argument *chooser = nullptr;
  for (const Argument &argument : invocation.arguments())
    if (argument.hasTrait(Option::Target) &&
        (!chooser || containsWord(argument.value, target.name()) || containsWord(argument.value, target.virtualName())))
      chooser = &argument;
  return chooser;
}

void noteTarget(Case &c, Architecture target) {
  if (const Argument *chooser = chooserOf(target, c.context.invocation))
    c.note(fmt::format("{} comes from `{}`{}", target.name(), join(chooser->words),
                       chooser->isOnCommandLine() ? "" : " in " + chooser->origin()));
  else if (c.context.knowsCommand())
    c.note(fmt::format("the command names no architecture, and the default of {} is {}", toolkitName(c.context),
                       target.name()));
}

string architectureSetting(Context &context, Architecture architecture) {
  if (context.buildSystem == BuildSystem::CMake)
    return fmt::format("; in CMake, `-DCMAKE_CUDA_ARCHITECTURES={}{}`", architecture.digits(),
                       architecture.suffix ? "-real" : "");
  if (context.buildSystem == BuildSystem::PyTorch)
    return fmt::format("; for PyTorch, `TORCH_CUDA_ARCH_LIST={}.{}`", architecture.number / 10,
                       architecture.digits().substr(architecture.number < 100 ? 1 : 2));
  if (context.buildSystem == BuildSystem::VisualStudio)
    return "; in Visual Studio, under CUDA C/C++ > Device > Code Generation";
  return "";
}

static string costOf(Architecture wanted, Context &context) {
  string cost = wanted.suffix ? fmt::format("; that code runs on sm_{} GPUs alone", wanted.number)
                              : fmt::format("; the program then does not run on GPUs older than {}", wanted.name());
  Words excluded;
  for (const Gpu &gpu : context.gpus())
    if (gpu.architecture && !wanted.ptxRunsOn(gpu.architecture))
      addOnce(excluded, gpu.describe());
  return excluded.empty() ? cost : fmt::format("{}, so it will not run on this machine's {}", cost, listing(excluded));
}

bool adviseArchitecture(Case &c, Architecture wanted, const vector<Architecture> &failing, Trial trial) {
  const Argument *chooser = failing.empty() ? nullptr : chooserOf(failing.front(), c.context.invocation);
  const bool isListed = chooser ? chooser->is(Opt::GenerateCode) : c.context.invocation.has(Opt::GenerateCode);
  // `-arch=sm_90a` also makes PTX for plain compute_90, which fails as before.
  const Words flags = isListed || wanted.suffix
                          ? Words{"-gencode", fmt::format("arch={},code={}", wanted.virtualName(), wanted.name())}
                          : Words{"-arch=" + wanted.name()};
  const bool hasOthers = targetsOf(c.context.invocation).compiled.size() > failing.size() && !failing.empty();
  const string text =
      isListed && !failing.empty()
          ? fmt::format("{}replace the `-gencode` for {} by `{}`", hasOthers ? "remove or " : "",
                        listing(namesOf(failing)), join(flags))
          : fmt::format("compile with `{}`{}", join(flags),
                        chooser && wanted.suffix ? fmt::format(" in place of `{}`", join(chooser->words)) : "");
  trial.dropped = [](const Argument &argument) { return argument.hasTrait(Option::Target); };
  trial.architecture = wanted;
  if (!c.helpIfItWorks(text, trial, architectureSetting(c.context, wanted) + costOf(wanted, c.context)))
    return false;
  c.diagnostic.helps.back().flags = flags;
  c.advisedTarget = wanted;
  return true;
}

void adviseToolkit(Case &c, const std::function<bool(Version)> &fits, Version release, const string &what,
                   optional<Trial::Phase> phase) {
  const string lead = c.diagnostic.helps.empty() ? "" : "or ";
  for (const Toolkit &toolkit : c.context.installedToolkits()) {
    if (!fits(toolkit.version))
      continue;
    const string &chooser = c.context.toolkitChooser;
    const string text = fmt::format("{}use {}; CUDA {} is installed, so {}", lead, what, toolkit.version.text(),
                                    chooser.empty() ? fmt::format("put {} first on PATH", parentOf(toolkit.nvcc))
                                                    : fmt::format("have {} name {}", chooser, toolkit.nvcc));
    const string rest = ", and rebuild everything";
    if (!phase)
      return c.help(text + rest);
    if (c.helpIfItWorks(text, {.phase = *phase, .nvcc = toolkit.nvcc}, rest))
      return;
  }
  const bool isOnlyWay = lead.empty() && c.context.kind != Context::Log;
  c.help(fmt::format("{}use {}{}", lead, what,
                     isOnlyWay ? "; to " + c.context.distribution().installToolkit(release) : ""));
}

static string flagSetting(Context &context, const Words &flags) {
  const bool isSeparation = flags[0] == "-rdc=true";
  switch (context.buildSystem) {
  case BuildSystem::CMake:
    return isSeparation
               ? "; in CMake, set the target's `CUDA_SEPARABLE_COMPILATION` property to `ON`"
               : fmt::format("; in CMake, `target_compile_options(TARGET PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:{}>)`",
                             join(flags));
  case BuildSystem::PyTorch:
    return "; for PyTorch, add it to `extra_compile_args[\"nvcc\"]`";
  case BuildSystem::Meson:
    return "; in Meson, add it to `cuda_args`";
  case BuildSystem::Cargo:
    return "; in build.rs, add it with `.flag()`";
  case BuildSystem::VisualStudio:
    return isSeparation ? "; in Visual Studio, turn on CUDA C/C++ > Common > Generate Relocatable Device Code"
                        : "; in Visual Studio, add it under CUDA C/C++ > Command Line";
  case BuildSystem::Unknown:
    break;
  }
  return "";
}

bool adviseFlag(Case &c, const Words &flags, Trial::Phase phase, const string &cost) {
  return c.helpIfItWorks(
      fmt::format("{}compile with `{}`", c.diagnostic.helps.empty() ? "" : "or ", shellCommand(flags)), {phase, flags},
      flagSetting(c.context, flags) + (cost.empty() ? "" : "; " + cost));
}

Architecture lowestSupported(Context &context, unsigned number) {
  for (const Architecture &architecture : context.supportedArchitectures())
    if (architecture.number >= number)
      return architecture;
  return {number};
}

string sizeInWords(size_t bytes) {
  return bytes % 1024 ? fmt::format("{} bytes", bytes) : fmt::format("{} KiB ({} bytes)", bytes / 1024, bytes);
}

} // namespace nvplus
