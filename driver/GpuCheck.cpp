#include "driver/GpuCheck.h"

#include "Doctor/BinaryChecks.h"
#include "Rules/Notices.h"

namespace nvplus {

optional<Diagnostic> GpuCheck::warning() {
  const Driver driver = query_.answer(Duration(0));
  if (driver.gpus.empty())
    return {};
  const Findings findings =
      checkBinary(readDeviceModulesOfFile(program_).value_or(DeviceModules()), driver, Distribution::detect());
  const auto isFault = [](const Finding &each) { return each.status == Finding::Fault; };
  if (findings.empty() || !std::all_of(findings.begin(), findings.end(), isFault))
    return {};
  return noGpuCanRun(program_, findings[0]);
}

} // namespace nvplus
