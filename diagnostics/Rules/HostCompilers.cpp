// A host compiler that is too new, or is not there.
#include "Options/Quoting.h"
#include "Rules/Advice.h"
#include "Rules/Families.h"
#include "Support/Pattern.h"

namespace nvplus {

static string hostCompilerSetting(Context &context, const string &path) {
  if (context.buildSystem == BuildSystem::CMake)
    return fmt::format("; in CMake, `-DCMAKE_CUDA_HOST_COMPILER={}` in a fresh build folder", path);
  if (context.buildSystem == BuildSystem::PyTorch)
    return "; PyTorch takes it from `CC`";
  return context.buildSystem == BuildSystem::Cargo ? "; the cc crate takes it from `CXX`" : "";
}

static bool adviseInstalledHost(Case &c) {
  const optional<HostCompiler> supported = c.context.supportedHostCompiler();
  if (!supported)
    return false;
  c.helpIfItWorks(
      fmt::format("use {}, which is installed: `-ccbin {}`", supported->name(), shellQuote(supported->path)),
      {.phase = Trial::DeviceFrontEnd, .choosesHostCompiler = true}, hostCompilerSetting(c.context, supported->path));
  if (!c.diagnostic.helps.empty())
    c.diagnostic.helps.back().flags = {"-ccbin", supported->path};
  if (!c.context.toolchain()->namedHost.empty())
    c.help("or, where a build tool passes `-ccbin` for you, set `NVCC_PLUS_HOST_COMPILER=auto`");
  return true;
}

static void noteHostOrigin(Case &c) {
  if (const Toolchain *toolchain = c.context.toolchain(); toolchain && !toolchain->namedHost.empty())
    c.note(fmt::format("{} names {}", toolchain->hostOrigin, toolchain->namedHost));
}

static void adviseToolkitForHost(Case &c, const HostCompiler &host) {
  const auto allows = [&](const Release &release) {
    return HostLimits{release.newestGcc, release.newestClang}.allow(host);
  };
  if (const Release *first = firstRelease(allows))
    adviseToolkit(
        c, [&](Version version) { return allows(releaseAtOrBefore(version)); }, first->version,
        fmt::format("CUDA {} or newer, which supports {}", first->version.text(), host.name()), std::nullopt);
}

void unsupportedHostCompiler(Case &c) {
  if (c.mentions({"unsupported Microsoft Visual Studio version", "Unexpected compiler version, expected CUDA"})) {
    c.report("NV0701",
             fmt::format("{} does not support this version of Visual Studio's compiler", toolkitName(c.context)));
    c.help("use a newer CUDA toolkit, or install an older MSVC toolset and select it with `vcvarsall.bat x64 "
           "-vcvars_ver=VERSION`");
    c.group = "msvc";
    return;
  }
  const auto gcc = c.match({"{}gcc versions later than {} are not"}),
             clang = c.match({"{}clang version must be less than {} "});
  if (!gcc && !clang)
    return;
  const unsigned limit = Version::parse((gcc ? *gcc : *clang)[1]).value_or(Version{1}).majorNumber - (gcc ? 0 : 1);
  const string_view family = gcc ? "gcc" : "clang";
  const Toolchain *toolchain = c.context.toolchain();
  const HostCompiler *host = toolchain && toolchain->host ? &*toolchain->host : nullptr;
  c.report("NV0701", fmt::format("{} supports {} up to {}, but the host compiler is {}", toolkitName(c.context), family,
                                 limit, host ? host->describe() : "newer"));
  placeAtSource(c.diagnostic, c.message, c.context);
  noteHostOrigin(c);
  c.group = family;
  c.absorb([](const Message &other) { return contains(other.location.file, "host_config.h"); });
  if (!host) {
    const string compiler = fmt::format("{}-{}", gcc ? "g++" : "clang++", limit);
    c.help(fmt::format("install {} {} or older, and compile with `-ccbin {}`{}", family, limit, compiler,
                       hostCompilerSetting(c.context, compiler)));
    return c.help("or use a newer CUDA toolkit");
  }
  if (adviseInstalledHost(c))
    return;
  c.help(c.context.distribution().installGcc(toolchain->limits.gcc));
  adviseToolkitForHost(c, *host);
  if (const Trial bridge{Trial::Compile, {"-allow-unsupported-compiler"}}; c.attempt(bridge) == Verdict::Verified)
    c.helpIfItWorks("or compile with `-allow-unsupported-compiler`, with which nvcc-plus bridges the two", bridge,
                    "; NVIDIA does not support that pair");
}

void missingHostCompiler(Case &c) {
  if (c.match({"Cannot find compiler 'cl.exe'"})) {
    c.report("NV0702", "nvcc needs Visual Studio's compiler, and cl.exe is not on PATH");
    return c.help("build in the x64 Native Tools Command Prompt, or name the folder of cl.exe with `-ccbin`");
  }
  const auto isSymptom = [](const Message &message) {
    return containsAny(message.text,
                       {"Failed to preprocess host compiler properties", "cannot execute 'cc1plus'", "exec 'cc1plus'"});
  };
  const Toolchain *toolchain = c.context.toolchain();
  if (c.context.kind == Context::HostLauncher || !isSymptom(c.message) ||
      (toolchain && toolchain->host && toolchain->host->compilesCxx))
    return;
  if (!toolchain && !c.runMentions({"cc1plus"})) {
    c.report("NV0702", "nvcc could not run its host compiler");
    c.help("install a g++ that the toolkit supports, or correct `-ccbin`; if the compiler is there, the line before "
           "this one in the log names a flag that it refuses");
  } else {
    c.report("NV0702", toolchain && !toolchain->host
                           ? fmt::format("nvcc needs a host C++ compiler, and there is no `{}`",
                                         toolchain->namedHost.empty() ? "gcc" : toolchain->namedHost)
                           : "nvcc runs `gcc`, whose C++ part is not installed");
    noteHostOrigin(c);
    if (!toolchain || !adviseInstalledHost(c))
      c.help(toolchain ? c.context.distribution().installGcc(toolchain->limits.gcc)
                       : "install the g++ of the same version as that gcc");
  }
  c.group = "missing";
  c.absorb(isSymptom);
}

} // namespace nvplus
