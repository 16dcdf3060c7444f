// Advice that the command follows already, or that a later argument undoes.
#include "Correlate/Details.h"
#include "Platform/Files.h"
#include "Review/Checks.h"
#include "Support/Pattern.h"

namespace nvplus {

/// `wanted` may start with the placeholder `TOOLKIT`.
static bool isSameFolder(string_view wanted, string_view given) {
  const string folder = replaceAll(toLower(given), "\\", "/") + (given.ends_with('/') ? "" : "/");
  if (!consume(wanted, "TOOLKIT"))
    return wanted == given;
  // A project may have a folder `cuda` of its own.
  const string_view toolkit = "((/usr/local|/opt)/cuda|/cuda[-/]v?[0-9][0-9.]*)/+(targets/[^/]+/)?(include|lib)";
  const bool isOfToolkit = !search(folder, toolkit).empty();
  const bool hasSameEnd = folder.ends_with(fmt::format("/{}/", fileName(wanted)));
  return isOfToolkit && (hasSameEnd || (wanted == "/lib64" && folder.ends_with("/lib/")));
}

static bool isObeyedOnlyOnce(const Argument &argument) {
  return argument.is(Opt::CompilerBindir) || argument.is(Opt::Std) || argument.is(Opt::RelocatableDeviceCode);
}

static bool hasSameEffect(const Argument &wanted, const Argument &given) {
  if (wanted.is(Opt::IncludePath))
    return (given.is(Opt::IncludePath) || given.is(Opt::SystemInclude)) && isSameFolder(wanted.value, given.value);
  if (wanted.option != given.option)
    return false;
  if (wanted.is(Opt::LibraryPath))
    return isSameFolder(wanted.value, given.value);
  if (wanted.is(Opt::CompilerBindir))
    return given.value == wanted.value || fileName(given.value) == wanted.value;
  if (wanted.is(Opt::Library))
    return given.value == wanted.value || given.value == wanted.value + "_static";
  return wanted.option ? wanted.value == given.value : wanted.words == given.words;
}

static const Argument *firstWithEffectOf(const Argument &wanted, const Invocation &command) {
  const auto found =
      std::ranges::find_if(command.arguments(), [&](const Argument &given) { return hasSameEffect(wanted, given); });
  return found == command.arguments().end() ? nullptr : &*found;
}

static bool hasAdvisedTarget(Architecture wanted, Context &context) {
  const vector<Architecture> targets = context.targets();
  // `-arch=sm_90a` compiles for plain sm_90 too, so a target with a suffix is never sure to be in force.
  return !wanted.suffix && context.invocation.hasTrait(Option::Target) && !targets.empty() &&
         targets.front().number >= wanted.number;
}

/// The words of the command that do all that the suggestion asks for; none if something is left to do.
static Words wordsInForce(const Suggestion &suggestion, const Explanation &explanation, Context &context) {
  const Invocation &command = context.invocation;
  if (const optional<Architecture> target = targetSetBy(suggestion)) {
    const bool isMet = target == explanation.advisedTarget && hasAdvisedTarget(*target, context);
    return isMet ? command.wordsOfTargets().front() : Words();
  }
  if (suggestion.sets.size() == 1 && has(context.typedCommand, suggestion.sets[0]))
    return suggestion.sets;
  Words found;
  const Invocation wanted(suggestion.sets);
  for (const Argument &argument : wanted.arguments()) {
    const Argument *given =
        isObeyedOnlyOnce(argument) ? command.last(argument.option->id) : firstWithEffectOf(argument, command);
    if (!given || !hasSameEffect(argument, *given))
      return {};
    append(found, given->words);
  }
  return found;
}

/// What is left to do when these flags have not helped.
static string furtherAdvice(const Words &flags) {
  const Invocation given(flags);
  if (given.has(Opt::Library))
    return fmt::format("put `-l{}` after the objects, and take it from the toolkit that compiled them",
                       given.value(Opt::Library));
  if (const Words folders = given.includeFolders(); !folders.empty())
    return fmt::format("{} does not have that file: name the folder that has it, or install it there", folders.back());
  if (given.has(Opt::LibraryPath))
    return fmt::format("{} does not have that library for this processor: name the folder that has it, or install it",
                       given.value(Opt::LibraryPath));
  if (given.has(Opt::CompilerBindir))
    return fmt::format("see what `{} --version` prints, since the name may lead to another compiler",
                       given.value(Opt::CompilerBindir));
  if (given.has(Opt::Std))
    return "see that the host compiler has that dialect, since nvcc drops the flag if not; and include the header";
  if (given.hasTrait(Option::Target))
    return "look for another target in an options file, in `NVCC_APPEND_FLAGS`, or in another command for this file";
  if (flags[0] == "--no-build-isolation")
    return "install what the build needs in the very Python that runs it, with `python -m pip install`";
  return "see that it reaches the compile of this file, and that no later flag undoes it";
}

static void replaceFirstAdvice(Explanation &explanation, const Words &flags) {
  Diagnostic &diagnostic = explanation.diagnostic;
  // The guess was that these flags are missing.
  if (diagnostic.isGuess) {
    diagnostic.message =
        fmt::format("{}, although the command has `{}`", quotationOf(*explanation.message), join(flags));
    diagnostic.said.clear();
    std::erase_if(diagnostic.notes, [](const Note &note) { return note.text.starts_with("to check: "); });
  } else {
    diagnostic.notes.push_back({{}, fmt::format("the command has `{}` already", join(flags))});
  }
  explanation.suggestions[0] = {.text = furtherAdvice(flags), .claim = Claim::Judgement};
  explanation.advisedTarget.reset();
}

/// Adding a flag does nothing where the command's last one of its kind says otherwise.
static void heedLaterArgument(Suggestion &suggestion, Context &context) {
  const Invocation wanted(suggestion.sets);
  if (wanted.arguments().size() != 1 || !isObeyedOnlyOnce(wanted.arguments()[0]))
    return;
  const Argument &argument = wanted.arguments()[0];
  const Argument *obeyed = context.invocation.last(argument.option->id);
  if (!obeyed)
    return;
  const string later = join(obeyed->words), origin = obeyed->isOnCommandLine() ? "" : " of " + obeyed->origin();
  if (const Argument *earlier = firstWithEffectOf(argument, context.invocation))
    suggestion = {
        .text = fmt::format("take out `{}`{}, which overrides the earlier `{}`", later, origin, join(earlier->words)),
        .change = Change{.dropped = {obeyed->words}}};
  else if (context.kind == Context::Log && argument.is(Opt::CompilerBindir))
    suggestion.rest += fmt::format("; take out the command's `{}`, since nvcc obeys the last", later);
}

void replaceWhatIsInForce(Explanation &explanation, Context &context) {
  vector<Suggestion> &suggestions = explanation.suggestions;
  if (context.isUnderRun)
    std::erase_if(suggestions,
                  [](const Suggestion &each) { return contains(each.text, "start the build with `nvcc-plus run`"); });
  if (suggestions.empty())
    return;
  // An edit is not done by any flag that comes with it.
  const auto flagsInForce = [&](const Suggestion &each) {
    const bool hasEdits = each.change && !each.change->edits.empty();
    return hasEdits ? Words() : wordsInForce(each, explanation, context);
  };
  if (const Words flags = flagsInForce(suggestions[0]); !flags.empty())
    replaceFirstAdvice(explanation, flags);
  std::erase_if(suggestions, [&](const Suggestion &each) { return !flagsInForce(each).empty(); });
  for (Suggestion &suggestion : suggestions)
    heedLaterArgument(suggestion, context);
}

} // namespace nvplus
