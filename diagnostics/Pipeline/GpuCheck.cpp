#include "Pipeline/GpuCheck.h"

#include "Doctor/BinaryChecks.h"
#include "Doctor/DeviceFiles.h"
#include "Doctor/Links.h"
#include "Rules/Notices.h"
#include "Toolchain/CmakeFolder.h"

namespace nvplus {

GpuCheck::GpuCheck(const Plan &plan) : cache_(*plan.cache) {
  if (!plan.request.heedsLocalGpus)
    return;
  if (linksForThisMachine(plan)) {
    program_ = plan.invocation.linkedProgram();
  } else if (compilesForCmakeOnThisMachine(plan)) {
    program_ = plan.invocation.value(Opt::OutputFile);
    cmakeCache_ = cmakeCacheFile();
  }
  if (!program_.empty())
    query_.emplace(cache_, DriverQuery::MayBeCached);
}

optional<Diagnostic> GpuCheck::warning() {
  const Driver driver = query_ ? query_->answer(Duration(0)) : Driver();
  if (driver.gpus.empty())
    return {};
  const Findings findings = checkBinary(readDeviceFile(program_).modules, driver, Distribution::detect());
  const auto isFault = [](const Finding &each) { return each.status == Finding::Fault; };
  if (findings.empty() || !std::all_of(findings.begin(), findings.end(), isFault))
    return {};
  // One of a CMake folder's objects speaks for all of them.
  bool isFirst = cmakeCache_.empty();
  if (!isFirst)
    cache_.remember({"warned of GPU", cmakeCache_}, [&] {
      isFirst = true;
      return Record{.evidence = {cmakeCache_}};
    });
  if (!isFirst)
    return {};
  return noGpuCanRun(program_, findings[0]);
}

} // namespace nvplus
