// Faults of the command line and of the machine.
#include "Options/Quoting.h"
#include "Rules/Advice.h"
#include "Rules/Families.h"
#include "Support/Pattern.h"

namespace nvplus {

void mixedHeaders(Case &c) {
  const bool isTypical = c.mentions({"macro \"__cudaLaunch\" passed", "macro '__cudaLaunch' passed",
                                     "CUDA compiler and CUDA toolkit headers are incompatible"});
  if (c.context.kind == Context::HostLauncher || !c.message.isError() || !c.message.location.isKnown() ||
      c.context.isUserFile(c.message.location.file))
    return;
  const Toolchain *toolchain = c.context.toolchain();
  const optional<Version> headers = c.context.headerVersion();
  if (toolchain ? !headers || *headers == toolchain->toolkit.version : !isTypical)
    return;
  if (!toolchain) {
    c.report("NV0708", "nvcc and the CUDA headers that it finds are from different toolkits");
    c.help("remove the `-I` flag or `CPATH` entry that names another toolkit's include folder");
  } else {
    const string &folder = toolchain->headerFolder;
    const Trial trial{
        .dropped = [&folder](const Argument &each) { return each.is(Opt::IncludePath) && each.value == folder; }};
    if (!isTypical && c.attempt(trial) == Verdict::Refuted)
      return;
    c.report("NV0708", fmt::format("nvcc is {}, but the headers in {} are from CUDA {}", toolkitName(c.context), folder,
                                   headers->text()));
    if (folder == toolchain->toolkit.includeFolder)
      c.help("reinstall the toolkit, with all its packages at one version");
    else
      c.helpIfItWorks(fmt::format("remove `-I{}`, since nvcc adds its own include folder", folder), trial);
    adviseToolkit(
        c, [&](Version version) { return version == *headers; }, *headers, "the nvcc of CUDA " + headers->text(),
        std::nullopt);
  }
  placeAtSource(c.diagnostic, c.message, c.context);
  c.group = "headers";
  c.absorb([&context = c.context](const Message &other) { return !context.isUserFile(other.location.file); });
}

void unknownOption(Case &c) {
  const auto parts = c.match({"Unknown option '{}'"});
  if (!parts || c.message.tool != Tool::Driver)
    return;
  const string &given = (*parts)[0];
  const optional<string> nearest = nearestOption(given);
  if (recogniseOption(given).option) {
    c.report("NV0716", fmt::format("unknown option `{}`: other releases of nvcc have it, but {} does not", given,
                                   toolkitName(c.context)));
    c.help("remove it, or use a toolkit whose `nvcc --help` lists it");
  } else if (nearest) {
    c.report("NV0716", fmt::format("unknown option `{}`", given));
    c.help(fmt::format("the nearest option of nvcc's is `{}`", *nearest), Confidence::Possible, {*nearest});
  } else if (given.size() > 2) {
    c.report("NV0716", fmt::format("unknown option `{}`", given));
    const Words flags = given.starts_with("-Wl,") ? Words{"-Xlinker", given.substr(4)} : forHostCompiler(given);
    c.help(fmt::format("if it is meant for the host compiler or linker, write `{}`", shellCommand(flags)),
           Confidence::Possible, flags);
  }
  c.group = given;
}

void splitArgument(Case &c) {
  const auto odd = c.match({"Don't know what to do with '{}'"});
  if (!odd && !c.match({"A single input file is required"}))
    return;
  const vector<Argument> &arguments = c.context.invocation.arguments();
  for (size_t index = 1; index < arguments.size(); ++index) {
    const Argument &stray = arguments[index], &previous = arguments[index - 1];
    if (!stray.isInput() ||
        (odd ? stray.words[0] != (*odd)[0] : isSourceFile(stray.words[0]) || stray.words[0].ends_with(".o")))
      continue;
    c.report("NV0709", fmt::format("nvcc takes `{}` for an input file", stray.words[0]));
    if (previous.hasTrait(Option::Attaches) || previous.is(Opt::SystemInclude) || previous.is(Opt::CompilerOptions) ||
        previous.is(Opt::OutputFile) || previous.is(Opt::CompilerBindir))
      c.help(fmt::format("if it is the rest of the argument before it, quote the space: `{}`",
                         shellQuote(previous.words.back() + " " + stray.words[0])));
    return c.help(
        "if it is a file, nvcc does not know its suffix: `-x cu` makes it CUDA, and `-Xlinker` hands it to the linker");
  }
  if (odd)
    return;
  c.report("NV0709", "with `-o`, nvcc compiles one input file at a time, and this command seems to have more");
  c.help(
      "compile each file by a command of its own; or, if there is only one, quote the path or flag that has a space");
}

void unusableTemporaryFolder(Case &c) {
  if (c.context.kind == Context::HostLauncher || !c.message.isError())
    return;
  const auto parts = c.match({"Could not open output file {}tmpxft_"});
  const bool isFull = c.mentions({"No space left on device"}) && c.mentions({"tmpxft_", "/tmp/"});
  const optional<TemporaryFolder> live = c.context.nvccTemporaryFolder();
  const bool isOutOfSpace = live && live->isFull && c.mentions({"write", "writing", "No space", "output file"});
  if (!parts && !isFull && !isOutOfSpace)
    return;
  const string folder = live ? live->path : parts ? parentOf(replaceAll((*parts)[0], "'", "") + "x") : "";
  const string fault = isFull || isOutOfSpace ? "is full"
                       : !live                ? "cannot be written to"
                       : live->exists         ? "is not writable"
                                              : "does not exist";
  c.report("NV0710",
           fmt::format("the folder for nvcc's temporary files{} {}", folder.empty() ? "" : ", " + folder + ",", fault));
  c.help(fmt::format("{}set `TMPDIR` to a writable folder with free space",
                     fault == "does not exist" ? fmt::format("create it with `mkdir -p {}`, or ", shellQuote(folder))
                                               : ""));
  c.group = "folder";
}

void killedStep(Case &c) {
  if (c.context.kind == Context::HostLauncher ||
      (c.message.text != "Killed" && !c.mentions({"Killed signal terminated program", "died due to signal 9"})))
    return;
  c.report("NV0712", "a step of the compile was killed, most likely because the machine ran out of memory");
  c.help("run fewer jobs at once (`-j`, `MAX_JOBS`, `--threads`), or compile for fewer architectures; `dmesg` shows "
         "whether the kernel killed it");
  c.group = "killed";
}

void unsupportedDialect(Case &c) {
  const auto parts = c.match({"Value '{}' is not defined for option 'std'"});
  if (!parts)
    return;
  static const std::map<string, string> drafts = {{"0x", "11"}, {"1y", "14"}, {"1z", "17"}, {"2a", "20"}, {"98", "03"}};
  const string &given = (*parts)[0];
  if (!search(given, "^(c|gnu)(89|9[09]|1[178]|2[3x])$").empty()) {
    const Words flags = forHostCompiler("-std=" + given);
    c.report("NV0706", fmt::format("nvcc's `-std` takes C++ standards only, and `{}` is one of C", given));
    return c.help(fmt::format("for C files, write `{}`", join(flags)), Confidence::Possible, flags);
  }
  const string level(afterLast(given, "+")), number = drafts.contains(level) ? drafts.at(level) : level;
  const Release *first = firstRelease([&](const Release &release) { return has(release.dialects, number); });
  const optional<Version> version = c.context.cudaVersion();
  const Words dialects = c.context.toolchain() ? c.context.toolchain()->toolkit.dialects
                         : version             ? releaseAtOrBefore(*version).dialects
                                               : Words();
  c.group = given;
  if (first && given != "c++" + number && (dialects.empty() || has(dialects, number))) {
    c.report("NV0706", fmt::format("nvcc spells `-std={}` as `-std=c++{}`", given, number));
    return c.help(fmt::format("write `-std=c++{}`", number), Confidence::Possible, {"-std=c++" + number});
  }
  c.report("NV0706", fmt::format("{} does not have `-std={}`{}", toolkitName(c.context), given,
                                 dialects.empty() ? "" : "; it stops at C++" + dialects.back()));
  if (first)
    adviseToolkit(
        c, [&](Version each) { return each >= first->version; }, first->version,
        fmt::format("CUDA {} or newer", first->version.text()));
  c.help(fmt::format("{}compile the CUDA files with `-std=c++{}`, if they need nothing newer", first ? "or " : "",
                     dialects.empty() ? "17" : dialects.back()));
}

void splitAtCommas(Case &c) {
  if (c.context.kind == Context::HostLauncher ||
      !c.mentions({"unrecognized command-line option '-Wl'", "unrecognized command line option '-Wl'"}))
    return;
  for (const Argument &argument : c.context.invocation.arguments())
    if (argument.is(Opt::CompilerOptions) && argument.value.starts_with("-Wl,") && !c.isExplained) {
      const Words flags = {"-Xlinker", argument.value.substr(4)};
      c.report("NV0719", fmt::format("nvcc splits `{}` at its commas", join(argument.words)));
      c.help(fmt::format("write `{}` in its place", shellCommand(flags)), Confidence::Possible, flags);
      c.absorb([](const Message &other) {
        return contains(other.text, "unrecognized command") || contains(other.text, "Failed to preprocess host");
      });
    }
}

} // namespace nvplus
