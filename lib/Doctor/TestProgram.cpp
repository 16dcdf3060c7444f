// Compiles a small program as a build would, and launches its kernel.
#include "Doctor/Machine.h"

#include "Platform/Conventions.h"
#include "Repairs/FrontEndProbe.h"

namespace nvplus {

static constexpr string_view testSource = R"(#include <cstdio>
__device__ int answer;
__global__ void compute(int value) { answer = 2 * value; }
int main() {
  int result = 0;
  compute<<<1, 1>>>(21);
  cudaError_t status = cudaGetLastError();
  if (status == cudaSuccess)
    status = cudaMemcpyFromSymbol(&result, answer, sizeof result);
  std::puts(status == cudaSuccess ? "a wrong result" : cudaGetErrorString(status));
  return status != cudaSuccess || result != 42;
}
)";

static Words targetFor(const Toolkit &toolkit, const vector<Gpu> &gpus) {
  Words flags;
  for (const Gpu &gpu : gpus)
    for (const Architecture &each : toolkit.architectures)
      if (!each.suffix && each.machineCodeRunsOn(gpu.architecture))
        addOnce(flags, fmt::format("-gencode=arch={},code={}", each.virtualName(), each.name()));
  return flags;
}

static string firstErrorIn(string_view output) {
  for (const string_view line : splitLines(output))
    if (containsAny(line, {"error", "fatal"}))
      return string(trim(line));
  return string(before(trim(output), "\n"));
}

static Record compileTestProgram(const Plan &plan, Cache &cache) {
  const ScratchFolder scratch;
  const string source = joinPath(scratch.path(), "test.cu"), program = joinPath(scratch.path(), "test.exe");
  if (scratch.path().empty() || !writeAtomically(source, testSource))
    return Record{{{"error", {"cannot write to " + temporaryFolder()}}}, {}, false};
  const Invocation placed = plan.invocation.edited(
      plan.invocation.dropping([](const Argument &each) { return each.isInput(); }), {source, "-o", program});
  const Captured compile = capture(plan.commandOf(placed));
  if (!compile.exit.succeeded())
    return Record{{{"error", {"nvcc said: " + firstErrorIn(compile.output)}}}, {}, false};
  const string name(fileName(program));
  const optional<string> bytes = readFile(program), folder = bytes ? cache.provide({{name, *bytes}}) : std::nullopt;
  const string kept = joinPath(folder.value_or(""), name);
  const bool isKept = folder && makeExecutable(kept);
  return Record{{{"program", {isKept ? kept : ""}}}, {kept}, isKept};
}

/// The program is kept for as long as the toolchain and its settings stay the same.
static Record buildTestProgram(const Machine &machine, Cache &cache) {
  const Toolkit &toolkit = machine.chosen->toolkit;
  Words arguments = targetFor(toolkit, machine.driver.gpus);
  arguments.emplace_back("test.cu");
  const Plan plan = machine.planFor(arguments, cache);
  if (onWindows)
    return compileTestProgram(plan, cache);
  if (!plan.toolchain.host)
    return {{{"error", {"there is no host compiler"}}}};
  Words key = pairKey(plan, "test program");
  append(key, plan.invocation.commandLine());
  for (const char *name : {"NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS", "CPATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"})
    key.push_back(variable(name));

  return cache.remember(key, [&] {
    Record record = compileTestProgram(plan, cache);
    append(record.evidence, pairEvidence(plan));
    return record;
  });
}

Findings compileAndLaunch(const Machine &machine, Cache &cache) {
  if (!machine.chosen || (onWindows && checkVisualStudio(machine).status != Finding::Ok))
    return {};
  const Record built = buildTestProgram(machine, cache);
  if (!built.text("error").empty())
    return {{"test-compile", Finding::Fault, "a test program does not compile: " + built.text("error"),
             "compile any .cu file with nvcc-plus to have the error explained"}};
  Findings findings = {{"test-compile", Finding::Ok, "a test program compiles and links"}};
  if (machine.driver.gpus.empty() || built.text("program").empty())
    return findings;
  const Captured launch = capture({{built.text("program")}}, std::chrono::seconds(30));
  if (launch.exit.succeeded())
    findings.push_back({"test-launch", Finding::Ok, "its kernel runs on the GPU and gives the right result"});
  else
    findings.push_back(
        {"test-launch", Finding::Fault,
         fmt::format("its kernel does not run: {}", launch.exit.timedOut ? "it hangs" : trim(launch.output))});
  return findings;
}

} // namespace nvplus
