// Which toolkit works with which host compiler.
#include "Doctor/Machine.h"

#include "Platform/System.h"
#include "Repairs/FrontEndProbe.h"

namespace nvplus {

static constexpr string_view libraryUser = R"(#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>
std::map<std::string, std::function<std::shared_ptr<std::vector<int>>()>> makers;
)";

static Pair tryPair(const Toolkit &toolkit, const HostCompiler &compiler, const string &source, bool hasTime,
                    Cache &cache) {
  Words arguments = {"-ccbin", compiler.path, "-c", source, "-o", source + ".o"};
  const Plan plain = makePlan({.invocation = Invocation(arguments), .toolkit = toolkit}, cache);
  const Toolchain &toolchain = plain.toolchain;
  const Words key = pairKey(plain, "pair");
  optional<Record> record = cache.find(key);
  if (!record && !hasTime)
    return {toolkit.nvcc, compiler.path, Pair::Untested};
  if (!record) {
    const unsigned timeOuts = timeOutsSoFar();
    if (!toolchain.hasUsableHost())
      arguments.emplace_back("-allow-unsupported-compiler");
    const Plan plan =
        makePlan({.invocation = Invocation(arguments), .toolkit = toolkit, .repairs = repairsSwitchedOn()}, cache);
    record = {.evidence = pairEvidence(plain)};
    for (const MadeRepair &made : plan.repairs)
      record->fields["repairs"].emplace_back(made.repair->name);
    if (!toolchain.hasUsableHost() && !capture(plan.command()).exit.succeeded())
      record->fields["fails"] = {"yes"};
    if (timeOuts != timeOutsSoFar())
      return {toolkit.nvcc, compiler.path, Pair::Untested};
    cache.store(key, *record);
  }
  if (record->fields.contains("fails"))
    return {toolkit.nvcc, compiler.path, Pair::Fails};
  const Words repairs = record->list("repairs");
  if (!toolchain.hasUsableHost())
    return {toolkit.nvcc, compiler.path, Pair::Bridged, repairs};
  return {toolkit.nvcc, compiler.path, repairs.empty() ? Pair::Plain : Pair::Repaired, repairs};
}

void tryPairs(const Machine &machine, Cache &cache, const std::function<void(const Pair &)> &sink) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(20);
  const ScratchFolder scratch;
  const string source = joinPath(scratch.path(), "pair.cu");
  const bool canCompile = !scratch.path().empty() && writeAtomically(source, libraryUser);
  for (const InstalledToolkit &installed : machine.toolkits) {
    const Toolkit &toolkit = installed.toolkit;
    const auto report = [&](Pair pair, const string &compilerName) {
      pair.names = fmt::format("CUDA {} and {}", toolkit.version.text(), compilerName);
      sink(pair);
    };
    for (const HostCompiler &compiler : machine.compilers) {
      const bool hasTime = canCompile && std::chrono::steady_clock::now() < deadline;
      if (compiler.processor == machineArchitecture())
        report(tryPair(toolkit, compiler, source, hasTime, cache), compiler.name());
    }
    for (const MsvcToolset &toolset : machine.toolsets)
      report({toolkit.nvcc, toolset.compiler(), whyUnfit(toolset, toolkit).empty() ? Pair::Accepted : Pair::Refused},
             toolset.name());
  }
}

} // namespace nvplus
