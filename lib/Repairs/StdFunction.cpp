// nvcc before 11.6.2 misprints the noexcept clauses that libstdc++ 11.3 gave to std::function, and
// gcc then reports "parameter packs not expanded". Spelling out the alias in them avoids that.
#include "Repairs/HeaderRepair.h"

namespace nvplus {

static void surveyStdFunction(HeaderSurvey &survey) {
  if (survey.patch("bits/std_function.h", R"(noexcept\(_Handler<_Functor>::)",
                   "noexcept(_Function_handler<void(), __decay_t<_Functor>>::"))
    survey.effect.reason = "nvcc before 11.6.2 misprints the noexcept clauses in this libstdc++'s std::function";
}

static optional<Effect> repairStdFunction(const Plan &plan) {
  constexpr std::pair<Version, unsigned> firstGoodBuild = {{11, 6}, 124}; // CUDA 11.6.2
  const Toolkit &toolkit = plan.toolchain.toolkit;
  if (std::pair(toolkit.version, toolkit.build) >= firstGoodBuild)
    return {};
  return surveyHeaders(plan, "std-function", surveyStdFunction);
}

const Repair stdFunctionRepair = {.name = "std-function", .forNvcc = repairStdFunction};

} // namespace nvplus
