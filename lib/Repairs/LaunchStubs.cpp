// After `using namespace thrust;`, the code that nvcc writes for Thrust's own kernels does not compile.
#include "Views/LaunchStubs.h"
#include "Repairs/HeaderRepair.h"
#include "Repairs/Repair.h"
#include "Support/Pattern.h"

namespace nvplus {

static optional<Effect> qualifyStubs(const Plan &plan) {
  if (!has(plan.request.calledFor, &launchStubsRepair) || !frontEndWillRun(plan))
    return {};
  return Effect{.reason = "a using directive makes a namespace ambiguous in the code that nvcc writes for launches",
                .view = {.qualifiesStubs = true},
                .obstacle = whyNoHook(plan)};
}

static bool isAmbiguityInStubs(const Message &error) {
  const optional<Words> name = scan(error.text, "reference to '{}' is ambiguous");
  return name && isNamespaceThatStubsName(name->front()) && error.location.file.ends_with(".stub.c");
}

static optional<Change> suspectUsingDirective(const Attempts &attempts, Trials & /*trials*/) {
  const Attempt &failed = attempts.back();
  if (has(failed.plan.request.calledFor, &launchStubsRepair) || !failed.hasError(isAmbiguityInStubs))
    return {};
  return Change{.calledFor = &launchStubsRepair};
}

const Repair launchStubsRepair = {.name = "launch-stubs", .forNvcc = qualifyStubs, .answer = suspectUsingDirective};

} // namespace nvplus
