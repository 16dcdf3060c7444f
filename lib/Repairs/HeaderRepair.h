// What the repairs of system headers have in common.
#pragma once

#include "Repairs/Repair.h"

namespace nvplus {

/// Whether nvcc's front end will get to see this host compiler's headers.
bool frontEndWillRun(const Plan &plan);
/// Whether the user has consented to a host compiler that the toolkit does not support.
bool isBridgedPair(const Plan &plan);
/// Why gcc cannot be given another text than the front end; empty if it can.
string whyNoHook(const Plan &plan);

/// Reads headers, and builds an effect that holds for as long as they stay as they are.
class HeaderSurvey {
public:
  explicit HeaderSurvey(const Plan &plan) : plan(plan) {}

  /// A file's text, which becomes evidence; empty if there is no such file.
  string read(const string &path);
  string readSystemHeader(const string &header) { return read(plan.toolchain.host->findHeader(header)); }
  /// Patches a system header, if the expression matches in it.
  bool patch(const string &header, const string &expression, const string &replacement,
             HeaderPatch::Reach reach = HeaderPatch::KeepsMeaning);

  const Plan &plan;
  Effect effect; ///< counts only if it is given a reason
  Words evidence;
};

/// Runs the survey once per toolchain, and from then on gives its effect from the cache.
optional<Effect> surveyHeaders(const Plan &plan, string_view subject, void (*survey)(HeaderSurvey &));

} // namespace nvplus
