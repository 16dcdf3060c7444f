// A newer glibc declares functions that were CUDA's alone (cospi, sinpi, rsqrt), and makes them
// noexcept. The toolkit's declarations then clash with them. The overlay declares them as the toolkit
// does, so that host and device code both keep them.
#include "Repairs/HeaderRepair.h"

#include "Support/Pattern.h"

namespace nvplus {

/// The functions of one double that the toolkit declares with no exception specification.
static Words declaredWithoutSpecification(string_view header) {
  Words names, specified;
  for (const string_view line : splitLines(header)) {
    const optional<Words> parts = scan(line, "extern {}__device_builtin__ double {}(double x){};");
    if (!parts)
      continue;
    const string function(trim((*parts)[1])), specification(trim((*parts)[2]));
    if (!contains(function, "__cdecl"))
      addOnce(specification.empty() ? names : specified, function);
  }
  std::erase_if(names, [&](const string &name) { return has(specified, name); });
  return names;
}

static void surveyMathDeclarations(HeaderSurvey &survey) {
  const string toolkitHeader =
      survey.read(absolutePath(joinPath(survey.plan.toolchain.headerFolder, "crt/math_functions.h")));
  const string libraryHeader = survey.readSystemHeader("bits/mathcalls.h");
  Words clashing;
  for (const string &name : declaredWithoutSpecification(toolkitHeader))
    if (contains(libraryHeader, " (" + name + ",, ") &&
        survey.patch("bits/mathcalls.h", R"(^__MATHCALL(_VEC)? \()" + name + R"(,, (\(.*\))\);)",
                     "extern _Mdouble_ __MATH_PRECNAME (" + name + R"(,) \2;)", HeaderPatch::Shared))
      clashing.push_back(name);
  if (!clashing.empty())
    survey.effect.reason = fmt::format("glibc declares {} as noexcept, and the toolkit does not", listing(clashing));
}

static optional<Effect> alignMathDeclarations(const Plan &plan) {
  return surveyHeaders(plan, "glibc-math", surveyMathDeclarations);
}

const Repair glibcMathRepair = {.name = "glibc-math", .forNvcc = alignMathDeclarations};

} // namespace nvplus
