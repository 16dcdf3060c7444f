// nvcc takes something for an input file that is none.
#include "Advice/Case.h"
#include "Knowledge/Curated.h"
#include "Options/Quoting.h"

namespace nvplus {

static bool isKnownKindOfInput(string_view file) {
  return isSourceFile(file) || endsWithAny(file, {".o", ".obj", ".a", ".lib", ".so", ".ptx"});
}

static bool takesPath(const Argument &argument) {
  return argument.hasTrait(Option::Attaches) || argument.is(Opt::SystemInclude) || argument.is(Opt::CompilerOptions) ||
         argument.is(Opt::OutputFile) || argument.is(Opt::CompilerBindir);
}

/// `/bigobj` or `/std:c++17`, which no path looks like.
static bool looksLikeMsvcFlag(string_view word) {
  return word.size() > 1 && word[0] == '/' && word.find_first_of("/\\.", 1) == npos;
}

/// `8.6`, `86` or `sm_86`.
static optional<Architecture> bareArchitecture(string_view word) {
  const optional<Architecture> architecture = Architecture::parse(replaceAll(before(word, "+PTX"), ".", ""));
  return architecture && lifetimeOf(*architecture) ? architecture : std::nullopt;
}

static void explainStrayWord(Case &c, const string &word, const Argument *previous) {
  c.report("NV0709", fmt::format("nvcc takes `{}` for an input file", word));
  if (const optional<Architecture> meant = bareArchitecture(word))
    return c.suggest({.text = fmt::format("if it means an architecture, write `-arch={}` in its place", meant->name()),
                      .claim = Claim::Judgement,
                      .sets = {"-arch=" + meant->name()}});
  const bool mayBeMsvcFlag =
      c.context.isOnWindows() ? word.starts_with('/') : c.context.kind == Context::Log && looksLikeMsvcFlag(word);
  if (mayBeMsvcFlag)
    return c.advise(fmt::format("if it is a flag of cl.exe, write `-Xcompiler {}`", word), Claim::Judgement,
                    {"-Xcompiler", word});
  if (!previous && c.context.kind == Context::Nvcc && !contains(word, ".") && !c.context.hasFile(word))
    return c.advise(fmt::format("if it starts a build, write `nvcc-plus run {}`; `nvcc-plus help` lists the other "
                                "subcommands",
                                shellQuote(word)));
  if (previous && takesPath(*previous))
    c.advise(fmt::format("if it is the rest of the argument before it, quote the space: `{}`",
                         shellQuote(previous->words.back() + " " + word)));
  c.advise(
      "if it is a file, nvcc does not know its suffix: `-x cu` makes it CUDA, and `-Xlinker` hands it to the linker");
}

/// nvcc.exe makes a full path of a word that starts with a slash: `/bigobj` is reported as `C:/bigobj`.
static bool isReportedAs(const string &word, const string &reported) {
  const bool hasDrive = word.starts_with('/') && reported.size() > 2 && reported[1] == ':';
  return word == reported || (hasDrive && replaceAll(word, "\\", "/") == replaceAll(reported.substr(2), "\\", "/"));
}

void splitArgument(Case &c) {
  const auto *stray = c.fact<StrayInput>();
  if (!stray)
    return;
  const Argument *previous = nullptr;
  for (const Argument &argument : c.context.invocation.arguments()) {
    const string &word = argument.words[0];
    const bool isTheOne = stray->word.empty() ? !isKnownKindOfInput(word) : isReportedAs(word, stray->word);
    if (argument.isInput() && isTheOne)
      return explainStrayWord(c, word, previous);
    previous = &argument;
  }
  if (!stray->word.empty() && !c.context.knowsCommand()) {
    const string bare = stray->word.size() > 2 ? stray->word.substr(2) : "";
    explainStrayWord(c, looksLikeMsvcFlag(bare) && isReportedAs(bare, stray->word) ? bare : stray->word, nullptr);
  }
  if (!stray->word.empty())
    return;
  c.report("NV0709", "with `-o`, nvcc compiles one input file at a time, and it finds more in this command");
  c.advise("compile each file by a command of its own; if there is only one, quote the path or flag that has a space, "
           "and put flags of cl.exe behind `-Xcompiler`");
}

} // namespace nvplus
