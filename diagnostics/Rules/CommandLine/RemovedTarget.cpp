// An architecture that the toolkit no longer has.
#include "Advice/Legacy.h"
#include "Advice/Targets.h"
#include "Advice/Toolkits.h"
#include "Knowledge/Curated.h"
#include "Options/Targets.h"

namespace nvplus {

/// The command's targets that this toolkit does not compile for.
static vector<Architecture> targetsLackedBy(Version toolkit, const Invocation &invocation) {
  vector<Architecture> lacked;
  for (const string &name : targetsOf(invocation).named) {
    const optional<Architecture> target = Architecture::parse(name);
    const optional<Lifetime> lifetime = target ? lifetimeOf(*target) : std::nullopt;
    if (lifetime && !lifetime->includes(toolkit))
      addOnce(lacked, *target);
  }
  return lacked;
}

static void suggestLastToolkitWith(Case &c, Architecture wanted, Version last) {
  const vector<Architecture> lacked = targetsLackedBy(last, c.context.invocation);
  OtherToolkit older{.words = fmt::format("CUDA {}, the last that has {}", last.text(), wanted.name()),
                     .release = last,
                     .canBeTried = lacked.empty()};
  if (!lacked.empty())
    older.words += fmt::format(", and remove {}, which it lacks", listing(namesOf(lacked)));
  older.fits = [&](Version version) {
    return lifetimeOf(wanted)->includes(version) && targetsLackedBy(version, c.context.invocation) == lacked;
  };
  suggestToolkit(c, older);
}

static void explainRenamedTarget(Case &c, Architecture wanted, const Lifetime &lifetime) {
  const Architecture renamed{110, wanted.suffix};
  reportForVersion(c, "NV0704", fmt::format("CUDA 13.0 renamed {} to {}", wanted.name(), renamed.name()));
  if (!c.context.cudaVersion())
    c.note(fmt::format("a toolkit older than CUDA {} lacks it too", lifetime.first.text()));
  c.suggest({.text = fmt::format("name {} in its place", renamed.name()),
             .claim = Claim::Judgement,
             .sets = {"-arch=" + renamed.name()}});
}

/// Whether the toolkit is no newer than the last release that has the target, and so has to be older than the first.
static bool isShownToBeOlder(Case &c, Architecture wanted, Version last) {
  const auto isInOldWords = [](const UnknownTarget *each) { return each->isInOldWords; };
  if (last >= Version{12, 9} && std::ranges::any_of(c.factsOfRun<UnknownTarget>(), isInOldWords))
    return true;
  // nvcc stops at the first target that it lacks, so it has those before that one.
  for (const string &name : targetsOf(c.context.invocation).named) {
    const optional<Architecture> target = Architecture::parse(name);
    if (!target || target == wanted)
      break;
    if (const optional<Lifetime> lifetime = lifetimeOf(*target); lifetime && lifetime->last && lifetime->last <= last)
      return true;
  }
  return false;
}

void removedTarget(Case &c) {
  const auto *unknown = c.fact<UnknownTarget>();
  const optional<Architecture> wanted = unknown ? Architecture::parse(unknown->name) : std::nullopt;
  const optional<Lifetime> lifetime = wanted ? lifetimeOf(*wanted) : std::nullopt;
  const optional<Version> version = c.context.cudaVersion();
  if (!lifetime || !lifetime->last || (version && *version <= *lifetime->last))
    return;
  if (!version && isShownToBeOlder(c, *wanted, *lifetime->last))
    return;
  if (wanted->number == 101)
    return explainRenamedTarget(c, *wanted, *lifetime);

  const Version last = *lifetime->last;
  const vector<Architecture> supported = c.context.supportedArchitectures();
  vector<Architecture> gone = {*wanted};
  if (version) {
    for (const Architecture &lacked : targetsLackedBy(*version, c.context.invocation))
      if (lifetimeOf(lacked)->first <= *version)
        addOnce(gone, lacked);
    const string oldest = supported.empty() ? "" : "; its oldest architecture is " + supported.front().name();
    c.report("NV0704",
             fmt::format("{} no longer supports {}{}", toolkitName(c.context), listing(namesOf(gone)), oldest));
  } else {
    c.guess("NV0704",
            fmt::format("this toolkit is newer than CUDA {}, the last that has {}", last.text(), wanted->name()),
            howToSeeVersion);
    if (lifetime->first > Version{7, 0})
      c.note(fmt::format("a toolkit older than CUDA {} lacks it too", lifetime->first.text()));
  }

  // Without a version, only the newest toolkit's oldest architecture is sure to exist.
  const Architecture oldest = supported.empty() ? releases().back().architectures.front() : supported.front();
  c.suggest({.text = fmt::format("remove {} from the targets", listing(namesOf(gone))),
             .rest = "; the program then does not run on those GPUs",
             .claim = Claim::Judgement,
             .sets = {"-arch=" + oldest.name()}});
  suggestLegacy(c, "that compiles for an architecture which this toolkit has");
  suggestLastToolkitWith(c, *wanted, last);
}

} // namespace nvplus
