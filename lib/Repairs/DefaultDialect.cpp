// With no -std, gcc preprocesses for its own default dialect and the front end parses for nvcc's.
// Where gcc's is the newer one, libstdc++ hands the front end code that it cannot read.
#include "Repairs/FrontEndProbe.h"
#include "Repairs/HeaderRepair.h"

namespace nvplus {

static void surveyDefaultDialect(HeaderSurvey &survey) {
  const string steps = runProbe(survey.plan, "", {"--dryrun", "-c"});
  if (!contains(steps, "cudafe++"))
    throw ProbeFailed();
  const string dialect(leadingIdentifier(after(after(steps, "cudafe++"), " --c++")));
  const HostCompiler &host = *survey.plan.toolchain.host;
  if (toNumber(dialect).value_or(host.defaultDialect) >= host.defaultDialect || contains(steps, " -std="))
    return;
  survey.effect.reason =
      fmt::format("{} defaults to C++{}, and nvcc's front end to C++{}", host.name(), host.defaultDialect, dialect);
  survey.effect.view.dialect = "-std=gnu++" + dialect; // as in both defaults
}

static optional<Effect> stateDefaultDialect(const Plan &plan) {
  const Words flags = plan.invocation.hostFlags();
  const bool isStated =
      plan.invocation.has(Opt::Std) ||
      std::any_of(flags.begin(), flags.end(), [](const string &flag) { return flag.starts_with("-std="); });
  return isStated || !isBridgedPair(plan) ? std::nullopt : surveyHeaders(plan, "dialect", surveyDefaultDialect);
}

const Repair defaultDialectRepair = {.name = "default-dialect", .forNvcc = stateDefaultDialect};

} // namespace nvplus
