#include "Review/OpenCause.h"
#include "Options/Quoting.h"

namespace nvplus {

static string commandUnderRun(const Context &context) {
  const Words &typed = context.typedCommand;
  if (typed.empty()) {
    const bool isKnown = context.buildSystem && !context.buildSystem->command.empty();
    return fmt::format("nvcc-plus run {}", isKnown ? context.buildSystem->command : "BUILD-COMMAND");
  }
  // Variables stay in front.
  string variables;
  auto word = typed.begin();
  for (; word != typed.end() && contains(*word, "="); ++word)
    variables += fmt::format("{}={} ", before(*word, "="), shellQuote(after(*word, "=")));
  return fmt::format("{}nvcc-plus run {}", variables, shellCommand(Words(word, typed.end())));
}

optional<string> wayToFindCause(const vector<Diagnostic> &diagnostics, const Context &context) {
  bool hasOpenCause = false;
  for (const Diagnostic &each : diagnostics) {
    if (each.severity != Severity::Error)
      continue;
    const bool isOfRunningProgram = each.code.starts_with("NV09") || each.code == "NV0606";
    if (each.hasOurCode() && (!each.isGuess || isOfRunningProgram))
      return {};
    hasOpenCause = true;
  }
  if (!hasOpenCause || context.isUnderRun)
    return {};
  return fmt::format("the log alone does not show the cause for certain; `{}` builds again, and looks at the files and "
                     "the machine too",
                     commandUnderRun(context));
}

} // namespace nvplus
