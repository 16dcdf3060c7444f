#include "Repairs/HeaderRepair.h"

#include "Repairs/FrontEndProbe.h"
#include "Support/Pattern.h"
#include "Views/GccStep.h"

namespace nvplus {

bool frontEndWillRun(const Plan &plan) {
  const Toolchain &toolchain = plan.toolchain;
  return toolchain.host && toolchain.host->compilesCxx && toolchain.host->family != HostCompiler::Other &&
         !plan.invocation.cudaSources().empty() && (toolchain.hasUsableHost() || toolchain.skipsHostCheck);
}

bool isBridgedPair(const Plan &plan) {
  if (!frontEndWillRun(plan) || !plan.toolchain.skipsHostCheck)
    return false;
  // The table still knows the limits where someone has edited them out of the toolkit's header.
  const Toolchain &toolchain = plan.toolchain;
  const Release *release = findRelease(toolchain.toolkit.version);
  return !toolchain.hasUsableHost() ||
         (release && !HostLimits{release->newestGcc, release->newestClang}.allow(*toolchain.host));
}

string whyNoHook(const Plan &plan) {
  if (plan.toolchain.host->family != HostCompiler::Gcc)
    return "it needs gcc as the host compiler";
  const Words flags = plan.invocation.hostFlags();
  const auto isForeign = [](const string &option, const string &program) {
    return option == "-wrapper" && !contains(program, hookName);
  };
  return std::adjacent_find(flags.begin(), flags.end(), isForeign) != flags.end()
             ? "the command already uses gcc's -wrapper option"
             : "";
}

string HeaderSurvey::read(const string &path) {
  if (!path.empty())
    addOnce(evidence, path);
  return readFile(path).value_or("");
}

bool HeaderSurvey::patch(const string &header, const string &expression, const string &replacement,
                         HeaderPatch::Reach reach) {
  if (search(readSystemHeader(header), expression).empty())
    return false;
  effect.patches.push_back({header, plan.toolchain.host->findHeader(header), expression, replacement, reach});
  return true;
}

static Record toRecord(const HeaderSurvey &survey) {
  Record record{{{"reason", {survey.effect.reason}},
                 {"flags", survey.effect.view.flags},
                 {"dialect", {survey.effect.view.dialect}}},
                survey.evidence};
  for (const HeaderPatch &patch : survey.effect.patches)
    append(record.fields["patches"],
           {patch.header, patch.original, patch.expression, patch.replacement, std::to_string(patch.reach)});
  return record;
}

static optional<Effect> fromRecord(const Record &record) {
  constexpr size_t partsOfPatch = 5;
  Effect effect{.reason = record.text("reason"),
                .view = {.flags = record.list("flags"), .dialect = record.text("dialect")}};
  const Words parts = record.list("patches");
  for (size_t at = 0; at + partsOfPatch <= parts.size(); at += partsOfPatch)
    effect.patches.push_back({.header = parts[at],
                              .original = parts[at + 1],
                              .expression = parts[at + 2],
                              .replacement = parts[at + 3],
                              .reach = static_cast<HeaderPatch::Reach>(toNumber(parts[at + 4]).value_or(0))});
  return effect.reason.empty() ? std::nullopt : optional(effect);
}

optional<Effect> surveyHeaders(const Plan &plan, string_view subject, void (*survey)(HeaderSurvey &)) {
  if (!frontEndWillRun(plan))
    return {};
  try {
    return fromRecord(plan.cache->remember(pairKey(plan, subject), [&] {
      HeaderSurvey findings(plan);
      findings.evidence = pairEvidence(plan);
      survey(findings);
      return toRecord(findings);
    }));
  } catch (const ProbeFailed &) {
    return {}; // whatever stopped the probe stops the user's command too, and nvcc then says why
  }
}

} // namespace nvplus
