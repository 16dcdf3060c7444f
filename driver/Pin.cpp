// `nvcc-plus pin DIR`
#include "Toolchain/Pin.h"

#include "Options/Quoting.h"
#include "Platform/System.h"
#include "Rules/Notices.h"
#include "driver/Modes.h"
#include "driver/Output.h"

namespace nvplus {

Exit pin(const Call &call) {
  Words folders = call.arguments;
  Words sample = {"-c", "file.cu"};
  if (std::erase_if(folders, [](const string &word) { return Invocation({word}).has(Opt::AllowUnsupportedCompiler); }))
    sample.emplace_back("-allow-unsupported-compiler");
  if (folders.size() != 1 || folders[0].starts_with('-'))
    throw UsageError("pin takes one folder, and no option of nvcc's but -allow-unsupported-compiler");
  Cache cache;
  const ToolkitChoice choice = chooseToolkit(call.toolkitQuestion(), cache);
  if (!choice.nvcc) {
    Output(call.settings, standardError, {}, {}).add(noToolkit(choice));
    return {1};
  }
  const string folder = absolutePath(folders[0]);
  Request request = call.settings.request(choice.pin);
  request.invocation = Invocation(sample, NvccVariables::fromEnvironment());
  const Toolkit &toolkit = request.toolkit = requireToolkit(choice.nvcc->path, cache);
  const Plan plan = makePlan(request, cache);
  const optional<HostCompiler> &host = plan.toolchain.host;
  const bool mayBridge = plan.toolchain.skipsHostCheck;
  if (const optional<string> failure = createPin(folder, toolkit, host ? host->path : "", mayBridge)) {
    say(Severity::Error, *failure);
    return {1};
  }
  if (!plan.toolchain.hasUsableHost() && !(host && mayBridge))
    say(Severity::Warning,
        "the pin has no host compiler that this toolkit supports; `nvcc-plus doctor` says what to install");
  writeTo(
      standardOutput,
      fmt::format("pinned {} with {}\n  cmake -DCMAKE_CUDA_COMPILER={} -DCUDAToolkit_ROOT={}\n  export CUDA_HOME={}\n",
                  toolkit.describe(), host ? host->describe() : "no host compiler", shellQuote(folder + "/bin/nvcc"),
                  shellQuote(folder), shellQuote(folder)));
  return {};
}

} // namespace nvplus
