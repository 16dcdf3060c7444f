// `nvcc-plus doctor [--json] [BINARY]`
#include "Process/System.h"
#include "Render/DoctorReport.h"
#include "driver/Modes.h"
#include "driver/Output.h"

namespace nvplus {

Exit doctor(const Call &call) {
  Words subjects = call.arguments;
  const bool asJson = std::erase(subjects, "--json") || call.settings.format == Format::Json;
  if (subjects.size() > 1 || (!subjects.empty() && subjects[0].starts_with('-')))
    throw UsageError("doctor takes `--json`, and at most one binary");
  Cache cache;
  Findings findings;
  if (subjects.empty()) {
    const Selection selection = selectNvcc(call);
    const Machine machine = surveyMachine(selection.nvcc, selection.wishes, cache);
    findings = checkMachine(machine, cache);
    if (selection.failure && !machine.toolkits.empty())
      findings[0] = {"no-toolkit", Finding::Fault, selection.failure->message, selection.failure->helps[0].text};
    writeTo(standardOutput, asJson ? machineAsJson(machine, findings) : machineAsText(machine, findings));
  } else {
    const string &path = subjects[0];
    if (isSourceFile(path))
      throw UsageError(path + " is a source file; give the program, library or object that is built from it");
    DriverQuery query(cache, DriverQuery::Fresh);
    const optional<DeviceModules> modules = readDeviceModulesOfFile(path);
    if (!modules)
      throw UsageError("cannot read " + path);
    const Machine machine{.driver = query.answer(std::chrono::seconds(5)), .distribution = Distribution::detect()};
    findings = checkDriver(machine, cache);
    append(findings, checkBinary(*modules, machine.driver, machine.distribution));
    writeTo(standardOutput, (asJson ? binaryAsJson : binaryAsText)(path, *modules, machine.driver, findings));
  }
  return {hasFault(findings) ? 1 : 0};
}

} // namespace nvplus
