// On Arm, glibc 2.38 declares libmvec's entry points in <math.h>, with NEON and SVE types. gcc's
// vectoriser calls them without these declarations, so they can go.
#include "Repairs/FrontEndProbe.h"
#include "Repairs/HeaderRepair.h"

namespace nvplus {

static void surveyVectorMath(HeaderSurvey &survey) {
  const string header = "bits/math-vector.h";
  const string text = survey.readSystemHeader(header);
  for (const char *type : {"__Float32x4_t", "__SVFloat32_t"})
    if (contains(text, type) && frontEndLacks(survey.plan, type) && survey.effect.patches.empty()) {
      survey.patch(header, "^typedef .*(__Float[0-9x]+_t|__SV[A-Za-z0-9]+_t|__neon_vector_type__).*;", "");
      survey.patch(header, "define __(ADVSIMD|SVE)_VEC_MATH_SUPPORTED", R"(undef __\1_VEC_MATH_SUPPORTED)");
      survey.effect.reason = fmt::format("glibc's <math.h> uses {}, which nvcc's front end does not know", type);
    }
}

static optional<Effect> hideVectorMath(const Plan &plan) {
  return surveyHeaders(plan, "vector-math", surveyVectorMath);
}

const Repair vectorMathRepair = {.name = "vector-math", .forNvcc = hideVectorMath};

} // namespace nvplus
