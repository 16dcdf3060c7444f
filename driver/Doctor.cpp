// `nvcc-plus doctor [--json] [BINARY]`
#include "Doctor/DeviceFiles.h"
#include "Platform/System.h"
#include "Render/DoctorReport.h"
#include "driver/Modes.h"
#include "driver/Output.h"

namespace nvplus {

static Findings examineMachine(const Call &call, bool asJson, Cache &cache) {
  const auto show = [&](const string &text) { writeTo(standardOutput, asJson ? "" : text); };
  const ToolkitChoice choice = chooseToolkit(call.toolkitQuestion(), cache);
  Machine machine = surveyMachine(choice.nvcc, call.settings.request(choice.pin), cache);
  Findings findings = checkMachine(machine, cache);
  if (!choice.fault.empty() && !machine.toolkits.empty())
    findings[0] = {"no-toolkit", Finding::Fault, choice.fault, choice.cure};
  show(machineAsText(machine, findings));

  const Findings slow = checkByCompiling(machine, cache);
  append(findings, slow);
  show(findingsAsRows(slow));
  tryPairs(machine, cache, [&](const Pair &pair) {
    show((machine.pairs.empty() ? "Pairs\n" : "") + pairAsRow(pair));
    machine.pairs.push_back(pair);
  });
  if (asJson)
    writeBytes(standardOutput, machineAsJson(machine, findings));
  return findings;
}

static Findings examineBinary(const string &path, bool asJson, Cache &cache) {
  if (isSourceFile(path))
    throw UsageError(path + " is a source file; give the program, library or object that is built from it");
  DriverQuery query(cache, DriverQuery::Fresh);
  const DeviceFile file = readDeviceFile(path);
  if (!file.fault.empty())
    throw UsageError(fmt::format("cannot read {}: {}", path, file.fault));
  const Machine machine{.driver = query.answer(std::chrono::seconds(5)), .distribution = Distribution::detect()};
  Findings findings = checkDriver(machine, cache);
  append(findings, checkBinary(file.modules, machine.driver, machine.distribution));
  if (asJson)
    writeBytes(standardOutput, binaryAsJson(path, file.modules, machine.driver, findings));
  else
    writeTo(standardOutput, binaryAsText(path, file.modules, machine.driver, findings));
  return findings;
}

Exit doctor(const Call &call) {
  Words subjects = call.arguments;
  const bool asJson = std::erase(subjects, "--json") || call.settings.format == Format::Json;
  if (subjects.size() > 1 || (!subjects.empty() && subjects[0].starts_with('-')))
    throw UsageError("doctor takes `--json`, and at most one binary");
  Cache cache;
  const Findings findings =
      subjects.empty() ? examineMachine(call, asJson, cache) : examineBinary(subjects[0], asJson, cache);
  return {hasFault(findings) ? 1 : 0};
}

} // namespace nvplus
