// A value of `-std` that nvcc does not take.
#include "Advice/Toolkits.h"
#include "Options/Quoting.h"

namespace nvplus {

static bool isStandardOfC(string_view name) {
  const bool hasPrefix = consume(name, "c") || consume(name, "gnu");
  return hasPrefix && isOneOf(name, {"89", "90", "99", "11", "17", "18", "2x", "23"});
}

/// "17" for `c++1z`.
static string yearOfDialect(string_view name) {
  static const std::map<string_view, string_view> drafts = {{"0x", "11"}, {"1y", "14"}, {"1z", "17"},
                                                            {"2a", "20"}, {"2b", "23"}, {"98", "03"}};
  const string_view level = afterLast(name, "+");
  return string(drafts.contains(level) ? drafts.at(level) : level);
}

/// Empty if they are not known.
static Words dialectsOfToolkit(Context &context) {
  if (context.toolchain())
    return context.toolchain()->toolkit.dialects;
  const optional<Version> version = context.cudaVersion();
  return version && isWithinTable(*version) ? releaseAtOrBefore(*version).dialects : Words();
}

void unsupportedDialect(Case &c) {
  const auto *unknown = c.fact<UnknownDialect>();
  if (!unknown)
    return;
  const string &given = unknown->name;
  if (isStandardOfC(given)) {
    const Words flags = forHostCompiler("-std=" + given);
    c.report("NV0706", fmt::format("nvcc's `-std` takes C++ standards only, and `{}` is one of C", given));
    return c.advise(fmt::format("for C files, write `{}`", join(flags)), Claim::Judgement, flags);
  }

  const string year = yearOfDialect(given), spelling = "c++" + year;
  const Release *first = firstRelease([&](const Release &release) { return has(release.dialects, year); });
  const Words dialects = dialectsOfToolkit(c.context);
  if (first && given != spelling && (dialects.empty() || has(dialects, year))) {
    c.report("NV0706", fmt::format("nvcc spells `-std={}` as `-std={}`", given, spelling));
    c.offerCure({.kind = given.starts_with("gnu") ? Cure::OfOldHabit : Cure::OfCommand,
                 .text = fmt::format("compiled with `-std={}` for `-std={}`", spelling, given),
                 .added = {"-std=" + spelling},
                 .dropped = c.context.invocation.wordsOf(Opt::Std),
                 .sign = ""});
    return c.advise(fmt::format("write `-std={}`", spelling), Claim::Judgement, {"-std=" + spelling});
  }

  c.report("NV0706", fmt::format("{} does not have `-std={}`{}", toolkitName(c.context), given,
                                 dialects.empty() ? "" : "; it stops at C++" + dialects.back()));
  if (first == &releases().front()) {
    c.note(fmt::format("CUDA {} has it, so this nvcc is older", first->version.text()));
    c.advise("use a newer toolkit; `type -a nvcc` shows whether an old one comes first on PATH");
    return;
  }
  if (first)
    suggestToolkit(c, toolkitFrom(first->version));
  if (dialects.empty())
    c.advise("or compile the CUDA files with an older standard, if they need nothing newer; `nvcc --help` lists them");
  else
    c.advise(fmt::format("or compile the CUDA files with `-std=c++{}`, if they need nothing newer", dialects.back()));
}

} // namespace nvplus
