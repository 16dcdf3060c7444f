#include "Pipeline/Finisher.h"

#include "Engine/BuildResources.h"
#include "Legacy/Targets.h"
#include "Pipeline/BuildReport.h"
#include "Pipeline/CureSigns.h"
#include "Pipeline/LiveContext.h"
#include "Rules/Rules.h"
#include "Toolchain/Programs.h"

namespace nvplus {

bool mayBeMade(const Cure &cure, const Request &request, bool isTest, bool isFixing) {
  // A test has to find out what is really there.
  if (isTest)
    return cure.kind == Cure::OfToolchain;
  if (cure.kind == Cure::OfOldHabit)
    return has(request.repairs, &legacyRepair);
  return cure.kind != Cure::OfSources || !isFixing;
}

/// Whether its caller only wants to know if it works. A script that does so hides the messages.
static bool isTestOfCompiler(const Invocation &invocation) {
  const bool hidesMessages = isOneOf(fileName(realPath("/dev/stderr")), {"null", "config.log"});
  return isTestOfBuildTool(subjectOf(invocation)) || hidesMessages ||
         invocation.value(Opt::OutputFile) == "/dev/null" || has(invocation.commandLine(), "-fsyntax-only");
}

Finisher::Finisher(ToolkitQuestion question) : question_(std::move(question)) {
  if (const string folder = sharedBuildFolder(); !folder.empty())
    ledger_.emplace(folder);
}

static string flagsOfRequest(const Request &request) {
  return request.directCompiler + request.toolkit.nvcc + sharedFlagsOf(request.invocation);
}

void Finisher::join(Request &request) {
  if (!ledger_)
    return;
  const Invocation &invocation = request.invocation;
  const string output = invocation.value(Opt::OutputFile);
  isTest_ = isTestOfCompiler(invocation);
  // What a failed attempt has printed cannot be taken back.
  const bool printsResult =
      isOneOf(output, {"-", "/dev/stdout"}) || (invocation.has(Opt::Preprocess) && output.empty());
  if (printsResult || !has(request.repairs, &finishRepair))
    return;
  request.cureSource = this;
  if (!isTest_)
    request.cures = curesThatKeepSettings(
        invocation, curesWithSignIn(invocation, ledger_->curesWithFlags(flagsOfRequest(request))));
}

Cures Finisher::curesFor(const Attempt &failed) {
  LiveContext context(*engine_, question_);
  context.seekCures();
  Cures cures = curesOfRules(failed.held, context);
  const bool isFixing = !variable(fixingVariable).empty();
  std::erase_if(cures, [&](const Cure &each) { return !mayBeMade(each, failed.plan.request, isTest_, isFixing); });
  return curesThatKeepSettings(failed.plan.request.invocation, cures);
}

void Finisher::takeResult(const Attempt &attempt) const {
  if (!ledger_ || !attempt.exit.succeeded())
    return;
  const Request &request = attempt.plan.request;
  const Invocation &invocation = request.invocation;
  for (const Cure &cure : request.cures)
    ledger_->add(cure, subjectOf(invocation), flagsOfRequest(request));
  const bool makesDeviceCode =
      request.directCompiler.empty() && !invocation.cudaSources().empty() && !invocation.onlyPreprocesses();
  if (!makesDeviceCode || isTest_)
    return;
  if (hasDefaultTarget(invocation, request.toolkit))
    ledger_->noteDefaultTarget(request.toolkit.defaultArchitecture());
  Words targets;
  for (const Words &argument : attempt.plan.invocation.wordsOfTargets())
    append(targets, argument);
  ledger_->noteTargets(targets);
}

string standInFor(const string &absent, const Invocation &invocation) {
  if (isTestOfCompiler(invocation))
    return "";
  return isNvccName(absent) ? "nvcc" : plainGccFor(absent);
}

void noteStandIn(const string &absent, const Invocation &invocation) {
  const string folder = sharedBuildFolder();
  const string used = isNvccName(absent) ? "the chosen toolkit's nvcc" : plainGccFor(absent);
  const Cure cure{Cure::OfToolchain, fmt::format("used {} in place of {}, which is not installed", used, absent)};
  if (!folder.empty())
    CureLedger(folder).add(cure, subjectOf(invocation), "");
}

} // namespace nvplus
