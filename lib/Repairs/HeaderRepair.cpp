#include "Repairs/HeaderRepair.h"

#include "Repairs/FrontEndProbe.h"
#include "Support/Pattern.h"

namespace nvplus {

bool frontEndWillRun(const Situation &situation) {
  const Toolchain &toolchain = situation.toolchain;
  return toolchain.host && toolchain.host->compilesCxx && toolchain.host->family != HostCompiler::Other &&
         !situation.invocation.cudaSources().empty() &&
         (toolchain.hasUsableHost() || situation.invocation.allowsUnsupportedCompiler());
}

bool isBridgedPair(const Situation &situation) {
  if (!frontEndWillRun(situation) || !situation.invocation.allowsUnsupportedCompiler())
    return false;
  // The table still knows the limits where someone has edited them out of the toolkit's header.
  const Toolchain &toolchain = situation.toolchain;
  const Release *release = findRelease(toolchain.toolkit.version);
  return !toolchain.hasUsableHost() ||
         (release && !HostLimits{release->newestGcc, release->newestClang}.allow(*toolchain.host));
}

string HeaderSurvey::read(const string &path) {
  if (!path.empty())
    addOnce(evidence, path);
  return readFile(path).value_or("");
}

bool HeaderSurvey::patch(const string &header, const string &expression, const string &replacement) {
  if (search(readSystemHeader(header), expression).empty())
    return false;
  edit.patches.push_back({header, situation.toolchain.host->findHeader(header), expression, replacement});
  return true;
}

static Record toRecord(const HeaderSurvey &survey) {
  Record record{{{"reason", {survey.edit.reason}}, {"added", survey.edit.added}}, survey.evidence};
  for (const HeaderPatch &patch : survey.edit.patches)
    append(record.fields["patches"], {patch.header, patch.original, patch.expression, patch.replacement});
  return record;
}

static Proposal fromRecord(const Record &record) {
  Edit edit{.reason = record.text("reason"), .added = record.list("added")};
  const Words parts = record.list("patches");
  for (size_t at = 0; at + 3 < parts.size(); at += 4)
    edit.patches.push_back({parts[at], parts[at + 1], parts[at + 2], parts[at + 3]});
  return edit.reason.empty() ? Proposal() : edit;
}

Proposal surveyHeaders(const Situation &situation, string_view subject, void (*survey)(HeaderSurvey &)) {
  if (!frontEndWillRun(situation))
    return {};
  try {
    return fromRecord(situation.cache.remember(pairKey(situation, subject), [&] {
      HeaderSurvey findings(situation);
      findings.evidence = pairEvidence(situation);
      survey(findings);
      return toRecord(findings);
    }));
  } catch (const ProbeFailed &) {
    return {}; // whatever stopped the probe stops the user's command too, and nvcc then says why
  }
}

} // namespace nvplus
