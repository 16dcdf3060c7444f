#include "Advice/Unavailable.h"

#include "Advice/Cures.h"
#include "Advice/Edits.h"
#include "Advice/Legacy.h"
#include "Advice/Targets.h"
#include "Advice/TexturePort.h"
#include "Advice/Toolkits.h"
#include "Knowledge/Successors.h"
#include "Legacy/Overlay.h"
#include "Legacy/Refusals.h"
#include "Legacy/TextureReferences.h"
#include "Repairs/Repair.h"

namespace nvplus {

namespace {
/// The likeliest first, for a log that leaves the choice open.
enum class Cause { NeedsSync, Removed, OldTarget, TooNew, UnknownTarget, NoHeader, BeforeTable };

struct Reason {
  Cause cause;
  NameHistory::Era era;
};

class UnavailableName {
public:
  UnavailableName(Case &c, NameHistory history, string shown)
      : c_(c), history_(std::move(history)), shown_(std::move(shown)), version_(c.context.cudaVersion()),
        word_(afterLast(before(history_.name, "("), "::")) {}

  void explain();

private:
  vector<NameHistory::Era> possibleEras() const;
  optional<Cause> causeIn(const NameHistory::Era &era) const;
  bool needsInclude(const Availability &state) const;
  bool isOverloadOrHeader() const { return containsAny(history_.name, {"(", "<"}); }
  bool isShownByFacts(const vector<Reason> &reasons) const;
  /// As a fact or as a guess.
  void state(string_view code, const string &cause);

  void explainMissingSync();
  void explainRemoval(Version removal);
  void explainTooNew(Version gained);
  void explainTarget(const NameHistory::Era &era);
  void explainHeader(const string &header);
  void suggestSuccessor();
  void suggestBackport();

  Case &c_;
  NameHistory history_;
  string shown_;
  optional<Version> version_;
  string word_;
  bool isCertain_ = false;
};

string describeState(const optional<Availability> &state) {
  if (!state)
    return "it does not exist";
  string text = "it exists for all of the toolkit's targets";
  if (state->lowest)
    text = fmt::format("it needs sm_{} or newer", state->lowest);
  if (state->below)
    text = fmt::format("it needs a target below sm_{}", state->below);
  if (!isOneOf(state->header, {"", "cuda_runtime.h"}))
    text += fmt::format(", with <{}>", state->header);
  return text;
}
} // namespace

vector<NameHistory::Era> UnavailableName::possibleEras() const {
  const bool looksLikeCudas =
      !history_.eras.empty() ||
      startsWithAny(history_.name, {"__", "cuda", "CU", "thrust::", "cub::", "cooperative_groups::"});
  if (version_ && !findRelease(*version_) && c_.context.mayTry() && looksLikeCudas && !isOverloadOrHeader())
    return {{*version_, c_.context.lookUpInstalled(history_.name)}};
  return history_.erasPossibleFor(version_);
}

/// nvcc includes cuda_runtime.h by itself, and a host compiler does not.
bool UnavailableName::needsInclude(const Availability &state) const {
  if (state.header.empty() || isOverloadOrHeader())
    return false;
  const bool isHostApi = startsWithAny(history_.name, {"cuda", "dim3", "make_"});
  return state.header != "cuda_runtime.h" || (c_.isFromHostCompiler() && isHostApi);
}

optional<Cause> UnavailableName::causeIn(const NameHistory::Era &era) const {
  const vector<Architecture> targets = c_.context.targets();
  // `__shfl` went from the new architectures first, and from the toolkit when the old ones did.
  const unsigned below = history_.firstState().below;
  if (below && findName(word_ + "_sync") && (targets.empty() || targets.back().number >= below))
    return Cause::NeedsSync;
  if (!era.state && history_.removedBy(era.version))
    return Cause::Removed;
  if (!era.state)
    return history_.gainedAfter(era.version) ? optional(Cause::TooNew) : std::nullopt;
  if (era.state->lowest && !c_.isFromHostCompiler()) {
    if (targets.empty())
      return Cause::UnknownTarget;
    if (targets.front().number < era.state->lowest)
      return Cause::OldTarget;
  }
  if (needsInclude(*era.state))
    return Cause::NoHeader;
  if (version_ && *version_ < releases().front().version)
    return Cause::BeforeTable;
  // Every toolkit of the table has it, and nvcc includes its header.
  const bool isAlwaysThere = history_.eras.size() == 1 && era.state->header == "cuda_runtime.h";
  if (!version_ && isAlwaysThere && c_.tool() == Tool::FrontEnd && startsWithAny(history_.name, {"cuda", "__"}))
    return Cause::BeforeTable;
  return {};
}

bool UnavailableName::isShownByFacts(const vector<Reason> &reasons) const {
  const Cause cause = reasons.front().cause;
  const auto isAnother = [&](const Reason &each) { return each.cause != cause; };
  if (std::any_of(reasons.begin(), reasons.end(), isAnother) || cause == Cause::UnknownTarget)
    return false;
  if (cause == Cause::NeedsSync)
    return !c_.context.targets().empty();
  if (!version_)
    return false;
  return isWithinTable(*version_) || c_.context.mayTry() || cause == Cause::Removed || cause == Cause::TooNew;
}

void UnavailableName::state(string_view code, const string &cause) {
  if (isCertain_)
    return c_.report(code, cause);
  const bool dependsOnTarget = isOneOf(code, {"NV0101", "NV0105"}) && c_.context.targets().empty();
  string check = fmt::format("search the headers of {} for `{}`", toolkitName(c_.context), word_);
  if (dependsOnTarget)
    check = "`-arch` or `-gencode` in nvcc's command shows the target, which the log does not";
  else if (!version_)
    check = howToSeeVersion;
  c_.guess(code, cause, check);

  Words eras;
  for (const NameHistory::Era &era : history_.erasPossibleFor(version_)) {
    const bool isFirst = era.version == releases().front().version;
    const string when = isFirst ? "in CUDA " + era.version.text() : "since " + history_.startOf(era.version).inWords();
    eras.push_back(when + " " + describeState(era.state));
  }
  if (eras.size() > 1 || (version_ && !isWithinTable(*version_)))
    c_.note(join(eras, "; "));
}

void UnavailableName::suggestBackport() {
  if (isBackported(history_.name) && !c_.context.isOnWindows())
    c_.suggest({.text = "or keep the target and compile with `--plus-backport`, which supplies an exact equivalent",
                .change = Change{.switchedOn = &backportRepair},
                .flags = {"--plus-backport"}});
}

void UnavailableName::explainMissingSync() {
  state("NV0105", fmt::format("`{}` does not exist for sm_{} and newer", word_, history_.firstState().below));
  c_.note("the threads of a warp no longer run in step there, so the call has to name those that take part");
  suggestSyncForm(c_, {word_}, word_);
  if (c_.context.targets().empty() && version_ < Version{9, 0})
    c_.advise(
        "or, with a toolkit before CUDA 9, whose default sm_20 lacks it too, compile with `-arch=sm_30` or newer");
  const bool namesNewTarget = c_.context.invocation.hasTrait(Option::Target);
  if (!namesNewTarget)
    suggestLegacy(c_);
  offerOldTarget(c_);
}

void UnavailableName::suggestSuccessor() {
  const optional<Successor> successor = successorOf(history_.name);
  if (!successor)
    return;
  vector<Replacement> renaming;
  // A name that every toolkit has is put in all over the file, in its macros too.
  const bool isPortable = !successor->replacement.starts_with("cuda::") && !c_.context.lineAt(c_.place()).empty();
  for (const WrittenName &name : namesIn(isPortable ? c_.context.sourceFile(c_.place().file).tokens() : c_.line()))
    if (name.text == history_.name && !successor->replacement.empty() &&
        name.tokens.front().line == name.tokens.back().line &&
        (startsWithAny(name.text, {"cuda", "cub::"}) || name.tokens.front().line == c_.place().line))
      renaming.push_back(replace(name.tokens, c_.place().file, successor->replacement));
  // What libcu++ has in their place is newer than the code's own toolkit.
  if (const auto both = forOldAndNewToolkits(c_, renaming);
      successor->replacement.starts_with("cuda::") && !both.empty())
    renaming = both;
  c_.suggestEdits(successor->advice, renaming, successor->doesTheSame ? Claim::KeepsMeaning : Claim::Judgement);
}

void UnavailableName::explainRemoval(Version removal) {
  // People give these names to their own variables too.
  const auto *undeclared = c_.fact<UndeclaredName>();
  const bool isTemplate = (undeclared && undeclared->isUsedAsTemplate) || findTokens(c_.line(), {word_, "<"}) != npos;
  if (isOneOf(history_.name, {"texture", "surface"}) && !isTemplate)
    return;
  state("NV0104", fmt::format("{} was removed in {}", shown_, history_.startOf(removal).inWords()));
  noteToolkit(c_);
  if (isNameOfTextureReferences(history_.name)) {
    // It comes first, since its trial shows which of the other errors have the same cause.
    suggestTextureReferences(c_);
    if (!isTemplate || !advisePortOfReference(c_, word_))
      suggestSuccessor();
  } else if (isSuppliedByLegacy(history_.name)) {
    suggestSuccessor();
    suggestLegacy(c_);
    c_.offerCure(cureOfRemoved(c_, Cure::CudaNames, history_.name));
  } else {
    suggestSuccessor();
    if (const string_view reason = whyNotSupplied(history_.name); !reason.empty())
      c_.note(fmt::format("`--plus-legacy` does not bring it back: {}", reason));
  }
  const Version last = lastRelease([&](const Release &release) { return release.version < removal; })->version;
  const auto hasIt = [&](Version version) { return version <= last && history_.in(version); };
  suggestToolkit(c_, {fmt::format("CUDA {}, which still has it", last.text()), hasIt, last, false});
}

void UnavailableName::explainTooNew(Version gained) {
  state("NV0102", shown_ + " " + cameWith(history_.startOf(gained), c_.context));
  noteToolkit(c_);
  if (const unsigned lowest = history_.in(gained)->lowest)
    c_.note(fmt::format("it also needs sm_{} or newer as the target", lowest));
  OtherToolkit newer = toolkitFrom(gained);
  newer.fits = [&](Version version) { return history_.in(version).has_value(); };
  if (const optional<Version> removal = history_.removedBy(releases().back().version))
    newer.words += ", but older than " + history_.startOf(*removal).earliest.text();
  suggestToolkit(c_, newer);
  suggestBackport();
}

void UnavailableName::explainTarget(const NameHistory::Era &era) {
  const Availability &availability = *era.state;
  const vector<Architecture> failing = targetsBelow(c_.context, availability.lowest);
  Change change = changeOfTarget(lowestSupported(c_.context, availability.lowest), failing);
  const bool lacksHeader = needsInclude(availability) && c_.context.kind != Context::Log &&
                           !sourcesInclude(c_.context, availability.header) && c_.context.isUserFile(c_.place().file) &&
                           c_.test(change) != Verdict::Cleared;
  if (lacksHeader)
    change.edits = {includeAtTop(c_, availability.header)};
  if (c_.test(change) == Verdict::Persists)
    return;

  state("NV0101", fmt::format("{} needs sm_{} or newer{}{}", shown_, availability.lowest, butTheTargetIs(failing),
                              lacksHeader ? fmt::format(", and it needs <{}>", availability.header) : ""));
  noteTarget(c_, failing);
  suggestTarget(c_, change, failing);
  if (lacksHeader)
    c_.advise(fmt::format("also add `#include <{}>`", availability.header));
  suggestBackport();
  if (failing.empty())
    return;
  const unsigned target = failing.front().number;
  if (const optional<Version> gained = history_.gainedAfter(era.version, target))
    c_.advise(fmt::format("or use a newer toolkit: from {} on, it exists for sm_{} too",
                          history_.startOf(*gained).inWords(), target));
}

void UnavailableName::explainHeader(const string &header) {
  // `half` is also a word that people give to their own variables.
  const bool isPlainWord = !containsAny(history_.name, {"_", "::"}) && history_.name == toLower(history_.name);
  const Tokens line = c_.line();
  const size_t at = findTokens(line, {word_});
  const bool isUsedAsType = at != npos && at + 1 < line.size() &&
                            (line[at + 1].kind == Lexeme::Name || isOneOf(line[at + 1].text, {"*", "&", ">"}));
  if ((isPlainWord && !isUsedAsType) || !findFunction(c_.context, history_.name).empty())
    return;

  const bool canEdit = c_.context.isUserFile(c_.place().file) && c_.place().isKnown();
  const Change change = canEdit ? Change{.edits = {includeAtTop(c_, header)}} : Change{{"-include", header}};
  const Verdict verdict = c_.test(change);
  // The line may be wrong in a second way, which shows only once the name is known.
  const bool isDoubtful = isPlainWord || sourcesInclude(c_.context, header);
  if (verdict == Verdict::Persists || (isDoubtful && verdict == Verdict::Replaced))
    return;
  isCertain_ |= verdict == Verdict::Cleared;
  // The table starts with a release that many distributions' toolkits are older than.
  const bool mayBeOlder = !isCertain_ && version_ < releases().front().version;
  state("NV0103", fmt::format("{} is declared in <{}>, which is not included{}", shown_, header,
                              mayBeOlder ? ", or is from a toolkit older than that name" : ""));
  c_.suggest({.text = fmt::format("add `#include <{}>`", header), .change = change});
  offerHeader(c_, header, history_.name);
  if (mayBeOlder)
    c_.advise(
        "or, if it is included, use a newer toolkit; `type -a nvcc` shows whether an old one comes first on PATH");
}

void UnavailableName::explain() {
  vector<Reason> reasons;
  for (const NameHistory::Era &era : possibleEras())
    if (const optional<Cause> cause = causeIn(era))
      reasons.push_back({*cause, era});
  if (reasons.empty())
    return;
  std::stable_sort(reasons.begin(), reasons.end(), [](const Reason &a, const Reason &b) { return a.cause < b.cause; });
  isCertain_ = isShownByFacts(reasons);

  const auto &[cause, era] = reasons.front();
  switch (cause) {
  case Cause::NeedsSync:
    explainMissingSync();
    break;
  case Cause::Removed:
    explainRemoval(*history_.removedBy(era.version));
    break;
  case Cause::TooNew:
    explainTooNew(*history_.gainedAfter(era.version));
    break;
  case Cause::OldTarget:
  case Cause::UnknownTarget:
    explainTarget(era);
    break;
  case Cause::NoHeader:
    explainHeader(era.state->header);
    break;
  case Cause::BeforeTable:
    state("NV0102", fmt::format("{} is newer than {}", shown_, toolkitName(c_.context)));
    suggestToolkit(c_, toolkitFrom(era.version));
    if (word_.starts_with("__"))
      c_.advise("or name a newer target with `-arch`, since an old toolkit's default lacks many functions");
    break;
  }
  if (c_.isExplained() && !history_.name.starts_with('<'))
    c_.pointAt(word_);
}

void explainUnavailable(Case &c, const string &name, const string &shown) {
  UnavailableName(c, findName(name).value_or(NameHistory{name}), shown).explain();
}

} // namespace nvplus
