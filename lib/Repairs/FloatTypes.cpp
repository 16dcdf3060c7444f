// From gcc 13 on, glibc takes _Float32 and its kin to be built into C++. For a front end that lacks
// them, glibc is configured as for a compiler without them: it then leaves out their functions.
#include "Repairs/FrontEndProbe.h"
#include "Repairs/HeaderRepair.h"

namespace nvplus {

static void surveyFloatTypes(HeaderSurvey &survey) {
  const HostCompiler &host = *survey.plan.toolchain.host;
  if (host.family != HostCompiler::Gcc || host.version.majorNumber < 13 || !frontEndLacks(survey.plan, "_Float32"))
    return;
  for (const char *header : {"bits/floatn.h", "bits/floatn-common.h"})
    survey.patch(header, "(define __HAVE_(DISTINCT_)?FLOAT[0-9]+X?) 1", R"(\1 0)");
  survey.patch("bits/std_abs.h", R"(defined\(_GLIBCXX_HAVE_FLOAT128_MATH\))", "0");
  if (!survey.effect.patches.empty())
    survey.effect.reason = "glibc uses _Float32, _Float128 and their kin, which nvcc's front end does not know";
}

static optional<Effect> hideFloatTypes(const Plan &plan) {
  return surveyHeaders(plan, "float-types", surveyFloatTypes);
}

const Repair floatTypesRepair = {.name = "float-types", .forNvcc = hideFloatTypes};

} // namespace nvplus
