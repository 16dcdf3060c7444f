// Gets valid headers past the front end. Lessons are used only after a failure that they concern, so that nothing in
// the cache can touch a compile that works.
#include "Repairs/HeaderRepair.h"
#include "Repairs/HostCheck.h"
#include "Repairs/Learning.h"
#include "Views/Hiding.h"

namespace nvplus {

static optional<Effect> applyLessons(const Plan &plan) {
  const Lessons &lessons = plan.request.lessons;
  if (lessons.isEmpty() || !frontEndWillRun(plan) || plan.invocation.onlyPreprocesses())
    return {};
  Words names = lessons.builtins;
  for (const string &header : lessons.headers)
    if (!header.ends_with(".cu"))
      addOnce(names, string(fileName(header)));
  if (names.empty())
    names = {"code in a source"};
  return Effect{
      .reason = fmt::format("nvcc's front end has failed on {}, which the host compiler accepts", shortListing(names)),
      .view = {.lessons = lessons},
      .obstacle = whyNoHook(plan)};
}

/// The attempt that showed the fault; the latest if none has been answered.
static const Attempt &firstFailure(const Attempts &attempts) {
  const auto isOurs = [](const Attempt &each) { return each.answeredBy == &hostHeadersRepair; };
  return *std::find_if(attempts.begin(), attempts.end() - 1, isOurs);
}

static bool isCoveredBy(const Lessons &lessons, const Message &error) {
  const auto isNamed = [&](const string &builtin) { return containsWord(error.raw, builtin); };
  return couldBeFaultOfNvcc(error) && (std::ranges::any_of(lessons.builtins, isNamed) ||
                                       has(lessons.headers, identityOfHeader(error.location.file)));
}

/// A body that was hidden for another file may be needed by this one.
static bool mayMissBody(const Message &error) { return containsAny(error.raw, {standInPrefix, "constant"}); }

static optional<Change> answerWithLessons(const Attempts &attempts, Trials &trials) {
  const Attempt &failed = attempts.back();
  const Plan &plan = failed.plan;
  if (!failed.hasFailedByItself() || !frontEndWillRun(plan) || !whyNoHook(plan).empty())
    return {};
  const Lessons &tried = plan.request.lessons;
  if (tried.isEmpty())
    if (const Lessons kept = keptLessons(plan);
        failed.hasError([&](const Message &each) { return isCoveredBy(kept, each); }))
      return Change{.calledFor = &hostHeadersRepair, .lessons = kept};

  const bool hasJustTriedKept = has(plan.request.calledFor, &hostHeadersRepair) &&
                                std::ranges::count(attempts, &hostHeadersRepair, &Attempt::answeredBy) == 1;
  const bool startsAfresh = hasJustTriedKept && !tried.rejections.empty() && failed.hasError(mayMissBody);
  const HostCheck check(startsAfresh ? firstFailure(attempts) : failed, trials);
  const optional<Lessons> lessons = learnFrom(check.errorsInValidCode, startsAfresh ? Lessons() : tried, plan);
  return lessons ? optional(Change{.lessons = lessons}) : std::nullopt;
}

/// The errors that are left have to be the user's own, and no effect of what we have hidden.
static bool keepIfHelped(const Attempts &attempts, Trials &trials) {
  const Attempt &first = firstFailure(attempts), &last = attempts.back();
  const auto namesStandIn = [](const Message &error) { return contains(error.raw, standInPrefix); };
  optional<HostCheck> firstCheck;
  const auto comesFromHiding = [&](const Message &error) {
    const bool isNew = !first.hasError([&](const Message &each) { return each.location == error.location; });
    if (error.tool != Tool::FrontEnd || !isNew || contains(error.text, "device"))
      return false;
    return !(firstCheck ? *firstCheck : firstCheck.emplace(first, trials)).rejectsLine(error.location);
  };
  const bool hasHidden = !last.plan.request.lessons.rejections.empty();
  if (!HostCheck(last, trials).errorsInValidCode.empty() || last.hasError(namesStandIn) ||
      (hasHidden && last.hasError(comesFromHiding)))
    return false;
  keepLessons(last.plan);
  return true;
}

const Repair hostHeadersRepair = {
    .name = "host-headers", .forNvcc = applyLessons, .answer = answerWithLessons, .hasHelped = keepIfHelped};

} // namespace nvplus
