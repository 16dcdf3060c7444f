// nvcc quotes a piece of an argument, or nothing, and a build system's command has hundreds.
#include "Facts/Symbols.h"
#include "Options/Quoting.h"
#include "Review/Checks.h"

namespace nvplus {

/// Null unless exactly one argument has the first thing that the message quotes.
static const Argument *argumentQuotedBy(const Message &message, const Invocation &invocation) {
  const Words quoted = quotedParts(message.text);
  if (quoted.empty() || quoted[0].empty())
    return nullptr;
  const Argument *found = nullptr;
  for (const Argument &argument : invocation.arguments()) {
    if (!containsWord(join(argument.words), quoted[0]))
      continue;
    if (found)
      return nullptr;
    found = &argument;
  }
  return found;
}

static bool isNamedBy(const Explanation &explanation, const Argument &argument) {
  const auto namesIt = [&](const string &text) { return contains(text, argument.words.back()); };
  const Diagnostic &diagnostic = explanation.diagnostic;
  return namesIt(diagnostic.message) ||
         std::ranges::any_of(diagnostic.notes, [&](const Note &note) { return namesIt(note.text); });
}

void nameRejectedArgument(Explanation &explanation, Context &context) {
  const Message &message = *explanation.message;
  if (message.tool != Tool::Driver || !message.isError() || message.isSummary)
    return;
  const Argument *argument = argumentQuotedBy(message, context.invocation);
  if (!argument || (argument->isOnCommandLine() && isNamedBy(explanation, *argument)))
    return;
  const string origin = argument->isOnCommandLine() ? "" : " in " + argument->origin();
  explanation.diagnostic.notes.push_back({{}, fmt::format("the argument is `{}`{}", join(argument->words), origin)});
  explanation.diagnostic.isVerbatim = false;
}

} // namespace nvplus
