#include "Review/OpenCause.h"

namespace nvplus {

/// Variables stay in front.
static string underRun(string_view command) {
  string variables;
  for (; contains(before(command, " "), "="); command = after(command, " "))
    variables.append(before(command, " ")).append(" ");
  return fmt::format("{}nvcc-plus run {}", variables, command);
}

static string_view commandOfBuild(const Context &context) {
  if (!context.typedCommand.empty())
    return context.typedCommand;
  const bool isKnown = context.buildSystem && !context.buildSystem->command.empty();
  return isKnown ? context.buildSystem->command : "BUILD-COMMAND";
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
                     underRun(commandOfBuild(context)));
}

} // namespace nvplus
