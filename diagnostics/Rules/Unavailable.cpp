// The four reasons for a name of CUDA's to be unknown: the target, the toolkit's age, its removal, a header.
#include "Rules/Unavailable.h"

#include "Knowledge/Successors.h"
#include "Repairs/Repair.h"
#include "Rules/Advice.h"
#include "Support/Pattern.h"

namespace nvplus {

namespace {
struct Subject {
  NameHistory history;
  string shown;
  Version version;
  optional<Availability> state;

  string word() const { return string(afterLast(before(history.name, "("), "::")); }
};
} // namespace

/// A log without a version: the one in which this name is likeliest to fail.
static Version assumedVersion(const NameHistory &history) {
  return history.removedBy(releases().back().version).value_or(releases().front().version);
}

static bool needsInclude(Case &c, const Availability &state) {
  const bool isHostApi = c.message.isFromHostCompiler() && c.mentions({"'cuda", "'dim3", "'make_"});
  return !state.header.empty() && (state.header != "cuda_runtime.h" || isHostApi);
}

static bool sourcesInclude(Context &context, const string &header) {
  for (const string &file : context.userFiles())
    for (const string &line : context.linesOf(file))
      if (contains(line, header) && contains(line, "include"))
        return true;
  return false;
}

static void adviseInclude(Case &c, const string &header, Verdict verdict) {
  Location place = {c.diagnostic.location.file, 1, 1};
  const bool isVerified = verdict == Verdict::Verified;
  c.fix(
      fmt::format("add `#include <{}>`{}", header, isVerified ? " (verified by compiling again with that header)" : ""),
      {{place, 0, fmt::format("#include <{}>\n", header)}}, isVerified ? Confidence::Verified : Confidence::Safe);
}

static void adviseBackport(Case &c, const Subject &subject) {
  if (isBackported(subject.history.name) &&
      c.helpIfItWorks("or keep the target and compile with `--plus-backport`, which supplies an exact equivalent",
                      {.phase = Trial::DeviceFrontEnd, .backport = true}))
    c.diagnostic.helps.back().flags = {"--plus-backport"};
}

static void explainRemoved(Case &c, const Subject &subject, Version removal) {
  // People give these names to their own variables too.
  if (const string &name = subject.history.name;
      isOneOf(name, {"texture", "surface"}) && !c.mentions({"template"}) && search(c.line(), name + " *<").empty())
    return;
  c.report("NV0104", fmt::format("{} was removed in {}", subject.shown, subject.history.releaseOf(removal)));
  noteToolkit(c, "that one or a newer");
  const optional<Successor> successor = successorOf(subject.history.name);
  c.group = successor && !successor->group.empty() ? successor->group : subject.history.name;
  c.absorb([place = c.message.location](const Message &other) {
    return other.location.isSameLine(place) || contains(other.fullText(), "<error-type>");
  });
  if (successor) {
    const size_t at = findWord(c.diagnostic.sourceLine, subject.history.name);
    vector<Replacement> renaming;
    if (!successor->replacement.empty() && at != npos)
      renaming.push_back({placeIn(c.diagnostic.location, c.diagnostic.sourceLine, at),
                          static_cast<unsigned>(subject.history.name.size()), successor->replacement});
    c.fix(successor->advice, renaming);
  }
  if (const Release *last = lastRelease([&](const Release &release) { return release.version < removal; }))
    adviseToolkit(
        c, [&](Version version) { return version < removal && subject.history.in(version); }, last->version,
        fmt::format("CUDA {}, which still has it", last->version.text()), std::nullopt);
}

static void explainTooNew(Case &c, const Subject &subject, Version gained) {
  c.report("NV0102", subject.shown + " " + cameWith(subject.history.releaseOf(gained), c.context));
  noteToolkit(c, "an older one");
  const optional<Availability> then = subject.history.in(gained);
  if (then && then->lowest)
    c.note(fmt::format("it also needs sm_{} or newer as the target", then->lowest));
  const optional<Version> removal = subject.history.removedBy(releases().back().version);
  adviseToolkit(
      c, [&](Version version) { return subject.history.in(version).has_value(); }, gained,
      fmt::format("CUDA {} or newer{}", gained.text(), removal ? ", but older than " + removal->text() : ""));
  adviseBackport(c, subject);
  c.group = subject.history.name;
  c.absorbSameLine();
}

static void explainUnsynchronised(Case &c, const Subject &subject, unsigned below) {
  const string word = subject.word(), successor = word + "_sync";
  if (!findName(successor))
    return;
  c.report("NV0105", fmt::format("`{}` does not exist for sm_{} and newer", word, below));
  c.note("the threads of a warp no longer run in step there, so the call has to name those that take part");
  vector<Replacement> withMask;
  if (const size_t at = c.diagnostic.sourceLine.find(word + "("); at != npos)
    withMask.push_back({placeIn(c.diagnostic.location, c.diagnostic.sourceLine, at),
                        static_cast<unsigned>(word.size() + 1), successor + "(0xffffffff, "});
  c.fix(fmt::format("call `{}(0xffffffff, ...)`; the first argument is the mask of lanes, and this one is right only "
                    "if the whole warp gets here",
                    successor),
        withMask, Confidence::Possible);
  c.group = word;
}

static void explainArchitecture(Case &c, const Subject &subject, const vector<Architecture> &failing) {
  const Availability &state = *subject.state;
  const Architecture wanted = lowestSupported(c.context, state.lowest);
  const bool lacksHeader = needsInclude(c, state) && c.context.kind != Context::Log &&
                           !contains(subject.history.name, "(") && !sourcesInclude(c.context, state.header);
  Trial trial{.phase = Trial::DeviceFrontEnd,
              .added = lacksHeader ? Words{"-include", state.header} : Words(),
              .dropped = [](const Argument &argument) { return argument.hasTrait(Option::Target); },
              .architecture = wanted};
  if (c.attempt(trial) == Verdict::Refuted)
    return;

  c.report("NV0101", fmt::format("{} needs sm_{} or newer{}", subject.shown, state.lowest,
                                 failing.empty() ? "" : ", but the target is " + listing(namesOf(failing))));
  if (failing.empty())
    c.note("the log does not show the target; an older one is assumed");
  else
    noteTarget(c, failing.front());
  if (!c.context.cudaVersion())
    noteToolkit(c, "CUDA " + subject.version.text());
  adviseArchitecture(c, wanted, failing, trial);
  if (lacksHeader) {
    adviseInclude(c, state.header, Verdict::Unknown);
    c.diagnostic.helps.back().text.insert(0, "also ");
  }
  adviseBackport(c, subject);
  const unsigned target = failing.empty() ? 75 : failing.front().number;
  if (const optional<Version> gained = subject.history.gainedAfter(subject.version, target);
      gained && target < state.lowest)
    c.help(fmt::format("or use a newer toolkit: from {} on, it exists for sm_{} too",
                       subject.history.releaseOf(*gained), target));
  c.group = subject.history.name;
  c.absorbSameLine();
  // Without its namespace, hardly a line that uses it parses.
  if (subject.history.name.starts_with("nvcuda"))
    c.absorb([place = c.message.location](const Message &other) {
      return other.isError() && other.location.file == place.file && other.location.line >= place.line;
    });
}

/// `half` is also a word that people give to their own variables.
static bool isUsedAsType(string_view line, string_view word) {
  const size_t at = findWord(line, word);
  const string_view rest = at == npos ? "" : trimLeft(line.substr(at + word.size()));
  return !leadingIdentifier(rest).empty() || startsWithAny(rest, {"*", "&", ">"});
}

static void explainHeader(Case &c, const Subject &subject) {
  const string &header = subject.state->header, &name = subject.history.name;
  if (!needsInclude(c, *subject.state) || contains(name, "(") || !findFunction(c.context, name).empty())
    return;
  const bool isPlainWord = !containsAny(name, {"_", "::"}) && name == toLower(name);
  if (isPlainWord && !isUsedAsType(c.line(), name))
    return;
  const Trial::Phase phase = c.message.isFromHostCompiler() ? Trial::Compile : Trial::DeviceFrontEnd;
  const Verdict verdict = c.attempt({phase, {"-include", header}});
  // The header's own line may be wrong in a second way, which only shows once the name is known.
  if (verdict == Verdict::Refuted &&
      (isPlainWord || sourcesInclude(c.context, header) ||
       contains(
           c.context.rerun({.phase = phase, .added = {"-include", header}, .source = sourceOf(c.message, c.context)})
               ->output,
           c.message.text)))
    return;
  c.report("NV0103", fmt::format("{} is declared in <{}>, which is not included", subject.shown, header));
  adviseInclude(c, header, verdict);
  c.group = header + " " + c.diagnostic.location.file;
}

void explainUnavailable(Case &c, const string &name, const string &shown) {
  const optional<NameHistory> known = findName(name);
  const optional<Version> version = c.context.cudaVersion();
  Subject subject{known.value_or(NameHistory{name}), shown};
  subject.version = version.value_or(assumedVersion(subject.history));
  subject.state = subject.history.in(subject.version);
  const bool looksLikeCudas =
      known || startsWithAny(name, {"__", "cuda", "CU", "thrust::", "cub::", "cooperative_groups::"});
  if (version && !findRelease(*version) && c.context.mayRerun() && looksLikeCudas && name.find_first_of("(<") == npos)
    subject.state = c.context.lookUpInstalled(name);
  if (subject.word() != name || !name.starts_with('<'))
    pointAt(c.diagnostic, subject.word());

  // `__shfl` went from the new architectures first, and from the toolkit when the old ones did.
  const unsigned below =
      subject.history.changes.empty() ? 0 : subject.history.changes[0].state.value_or(Availability()).below;
  vector<Architecture> failing = c.context.targets();
  const bool knowsTargets = !failing.empty();
  std::erase_if(failing, [&](const Architecture &each) { return subject.state && subject.state->covers(each.number); });
  if (below && (!failing.empty() || !knowsTargets))
    explainUnsynchronised(c, subject, below);
  if (c.isExplained)
    return;
  if (!subject.state) {
    if (const optional<Version> removal = subject.history.removedBy(subject.version))
      explainRemoved(c, subject, *removal);
    else if (const optional<Version> gained = subject.history.gainedAfter(subject.version))
      explainTooNew(c, subject, *gained);
  } else if (subject.state->lowest && (!failing.empty() || !knowsTargets) && !c.message.isFromHostCompiler()) {
    explainArchitecture(c, subject, failing);
  } else if (!name.starts_with('<')) {
    explainHeader(c, subject);
  }
}

} // namespace nvplus
