// With gcc 11, glibc 2.34 names the deallocator in `__malloc__` attributes. That serves warnings only.
#include "Repairs/FrontEndProbe.h"
#include "Repairs/HeaderRepair.h"

namespace nvplus {

static void surveyMallocAttribute(HeaderSurvey &survey) {
  const HostCompiler &host = *survey.plan.toolchain.host;
  if (host.family != HostCompiler::Gcc || host.version.majorNumber < 11 ||
      !contains(survey.readSystemHeader("sys/cdefs.h"), "__malloc__ (") ||
      !frontEndLacks(survey.plan, "malloc arguments"))
    return;
  survey.effect = {.reason = "glibc gives the __malloc__ attribute arguments, which nvcc's front end rejects",
                   .view = {.flags = {"-D__malloc__(...)="}}};
}

static optional<Effect> dropMallocArguments(const Plan &plan) {
  return surveyHeaders(plan, "malloc-attribute", surveyMallocAttribute);
}

const Repair mallocAttributeRepair = {.name = "malloc-attribute", .forNvcc = dropMallocArguments};

} // namespace nvplus
