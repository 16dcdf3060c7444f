// Launching a host compiler or linker, and explaining only what has to do with CUDA.
#include "Pipeline/LiveFilter.h"
#include "Process/Spawn.h"
#include "Process/System.h"
#include "Toolchain/Programs.h"
#include "driver/BuildContext.h"
#include "driver/GpuCheck.h"
#include "driver/Modes.h"
#include "driver/Output.h"

namespace nvplus {

static bool linksCudaProgram(const Words &arguments) {
  const auto isGiven = [&](const auto &test) { return std::any_of(arguments.begin(), arguments.end(), test); };
  return !isGiven([](const string &word) {
    return isOneOf(word, {"-c", "-S", "-E", "-M", "-MM", "-shared", "-r"});
  }) && isGiven([](const string &word) { return contains(word, "cudart"); });
}

Exit launchHostCompiler(Call call, const Chain &chain) {
  const Words arguments = call.settings.takeFrom(call.arguments);
  if (answerAboutOurselves(call.settings))
    return {};
  Command command{{findProgram(chain.compiler)}};
  if (command.words[0].empty()) {
    say(Severity::Error, fmt::format("there is no program `{}`", chain.compiler));
    return {127};
  }
  if (!chain.cache.empty())
    command.words.insert(command.words.begin(), chain.cache);
  const bool isRaw = call.settings.format == Format::Raw && call.settings.output.empty();
  // The compiler sees our pipe. A choice of the user's comes later, and wins.
  if (!isRaw && wantsColour(call.settings, standardError))
    command.words.emplace_back("-fdiagnostics-color=always");
  append(command.words, arguments);
  if (isRaw)
    replaceProcess(command);
  askForEnglish(command);

  Cache cache;
  BuildContext context(Context::HostLauncher, Invocation(arguments), call, cache);
  Output output(call.settings, standardError, arguments, context.invocation.inputs());
  LiveFilter filter(context, [&](const Diagnostic &diagnostic) { output.add(diagnostic); });
  optional<GpuCheck> gpuCheck;
  if (call.settings.gpuCheck && linksCudaProgram(arguments) &&
      probeHostCompiler(findProgram(chain.compiler), {}, cache).processor == machineArchitecture())
    gpuCheck.emplace(context.invocation.has(Opt::OutputFile) ? context.invocation.value(Opt::OutputFile) : "a.out",
                     cache);

  const Exit exit = Child(command, {.isolated = false}).finish([&](string_view text) { filter.feed(text); });
  filter.endInput();
  filter.release();
  if (const optional<Diagnostic> warning = gpuCheck && exit.succeeded() ? gpuCheck->warning() : std::nullopt)
    output.add(*warning);
  return exit;
}

} // namespace nvplus
