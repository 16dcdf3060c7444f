// `nvcc-plus pin DIR`
#include "Toolchain/Pin.h"

#include "Options/Quoting.h"
#include "Process/System.h"
#include "Repairs/Plan.h"
#include "driver/Modes.h"
#include "driver/Output.h"

namespace nvplus {

Exit pin(const Call &call) {
  if (call.arguments.size() != 1 || call.arguments[0].starts_with('-'))
    throw UsageError("pin takes one folder");
  const Selection selection = selectNvcc(call);
  if (selection.failure) {
    Output(call.settings, standardError, {}, {}).add(*selection.failure);
    return {1};
  }
  Cache cache;
  const string nvcc = selection.nvcc.value_or(FoundNvcc()).path, folder = absolutePath(call.arguments[0]);
  const optional<Toolkit> toolkit = probeToolkit(nvcc, cache);
  if (!toolkit)
    throw UsageError(nvcc + " does not answer `--version` as nvcc does");
  const Plan plan =
      makePlan(Invocation({"-c", "file.cu"}, NvccVariables::fromEnvironment()), *toolkit, selection.wishes, cache);
  const optional<HostCompiler> &host = plan.toolchain.host;
  if (const optional<string> failure = createPin(folder, *toolkit, host ? host->path : "")) {
    say(Severity::Error, *failure);
    return {1};
  }
  if (!plan.toolchain.hasUsableHost())
    say(Severity::Warning,
        "the pin has no host compiler that this toolkit supports; `nvcc-plus doctor` says what to install");
  writeTo(
      standardOutput,
      fmt::format("pinned {} with {}\n  cmake -DCMAKE_CUDA_COMPILER={} -DCUDAToolkit_ROOT={}\n  export CUDA_HOME={}\n",
                  toolkit->describe(), host ? host->describe() : "no host compiler", shellQuote(folder + "/bin/nvcc"),
                  shellQuote(folder), shellQuote(folder)));
  return {};
}

} // namespace nvplus
