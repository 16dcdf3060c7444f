// Faults of the command line.
#include "Options/Quoting.h"
#include "Rules/Advice.h"
#include "Rules/Families.h"
#include "Support/Pattern.h"

namespace nvplus {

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

void switchWithoutTruthValue(Case &c) {
  const auto wrong = c.match({"'{}': expected true or false"});
  const auto bare = c.match({"argument expected after '{}'"});
  if (c.message.tool != Tool::Driver || (!wrong && !bare))
    return;
  string name = bare ? (*bare)[0] : "";
  for (const Argument &argument : c.context.invocation.arguments())
    if (wrong && name.empty() && argument.hasTrait(Option::Switch) && argument.value == (*wrong)[0])
      name = before(argument.words[0], "=");
  if (const Option *option = recogniseOption(name).option; !option || !(option->traits & Option::Switch))
    return;

  const string given = wrong ? (*wrong)[0] : "";
  const bool meansNo = isOneOf(toLower(given), {"0", "off", "no", "false"});
  const string meant = name + (meansNo ? "=false" : "=true"), other = name + (meansNo ? "=true" : "=false");
  c.report("NV0720", fmt::format("`{}` needs `true` or `false` as its value{}", name,
                                 given.empty() ? "" : fmt::format(", and nvcc takes `{}` for that", given)));
  c.help(fmt::format("write `{}`, or `{}` for the opposite", meant, other), Confidence::Possible, {meant});
  c.group = name;
}

} // namespace nvplus
