#include "Engine/TrialRequest.h"

#include "Options/Quoting.h"
#include "Options/SideEffects.h"

namespace nvplus {

static bool hidesWarnings(const Argument &argument) {
  return argument.is(Opt::DisableWarnings) || argument.is(Opt::DiagSuppress) ||
         (argument.is(Opt::CudafeOptions) && contains(argument.value, "suppress"));
}

/// The words for an argument that names sources or their folders, with those of the copy.
static optional<Words> inCopy(const Argument &argument, const PrivateCopy &copy) {
  if (argument.isInput())
    return Words{copy.pathOf(argument.words[0])};
  if (!argument.is(Opt::IncludePath) && !argument.is(Opt::SystemInclude) && !argument.is(Opt::PreInclude))
    return {};
  Words words;
  for (const string &path : splitList(argument.value)) {
    const string mirrored = copy.pathOf(path);
    append(words,
           {"-" + string(argument.option->shortName), contains(mirrored, ",") ? '"' + mirrored + '"' : mirrored});
  }
  return words;
}

static string flagForTarget(Architecture target) {
  // `-arch=sm_90a` also makes PTX for plain compute_90.
  if (target.suffix)
    return fmt::format("-gencode=arch={},code={}", target.virtualName(), target.name());
  return "-arch=" + target.name();
}

static Invocation partForNvcc(const Invocation &harmless, const Trial &trial, const PrivateCopy *copy) {
  const auto isDropped = [&](const Argument &argument) {
    if (has(trial.change.dropped, argument.words))
      return true;
    if (argument.isInput())
      return !trial.source.empty() && argument.words[0] != trial.source;
    if (argument.hasTrait(Option::Target))
      return trial.onlyTarget.has_value();
    if (argument.hasTrait(Option::Phase))
      return !trial.phase.empty();
    return copy && hidesWarnings(argument); // an edit is judged by its warnings too
  };
  Replacements replacements = harmless.dropping(isDropped);
  for (size_t index = 0; copy && index < harmless.arguments().size(); ++index)
    if (const optional<Words> words = inCopy(harmless.arguments()[index], *copy))
      replacements.try_emplace(index, *words);
  return harmless.edited(replacements);
}

static Invocation partForHostCompiler(const Words &harmless, const Trial &trial, const PrivateCopy *copy) {
  Words words;
  for (const string &word : harmless) {
    if (isSourceFile(word) && !trial.source.empty() && word != trial.source)
      continue;
    if (!copy)
      words.push_back(word);
    else if (word.starts_with("-I") && word.size() > 2)
      words.push_back("-I" + copy->pathOf(word.substr(2)));
    else if (word != "-w")
      words.push_back(exists(word) ? copy->pathOf(word) : word);
  }
  return Invocation(words);
}

/// The flags that select the trial's part of the command.
static Words flagsOf(const Trial &trial, const Invocation &failed) {
  Words flags = trial.phase;
  const Argument *relocatable = failed.last(Opt::DeviceC);
  if (!trial.phase.empty() && relocatable && !has(trial.change.dropped, relocatable->words))
    flags.emplace_back("-rdc=true");
  if (trial.phase.empty() && !trial.source.empty() && failed.linksProgram())
    flags.emplace_back("-c");
  if (trial.onlyTarget)
    flags.push_back(flagForTarget(*trial.onlyTarget));
  return flags;
}

optional<Request> requestOfTrial(Request failed, const Trial &trial, const PrivateCopy *copy, Cache &cache) {
  Change change = trial.change;
  append(change.added, flagsOf(trial, failed.invocation));
  if (failed.directCompiler.empty()) {
    const optional<Invocation> harmless = withoutSideEffects(failed.invocation);
    if (!harmless)
      return {};
    failed.invocation = partForNvcc(*harmless, trial, copy);
  } else {
    const optional<Words> harmless = withoutSideEffects(failed.invocation.commandLine());
    if (!harmless)
      return {};
    failed.invocation = partForHostCompiler(*harmless, trial, copy);
  }
  failed.compilerCache.clear();
  failed.resources = nullptr;
  return withChange(std::move(failed), change, cache);
}

} // namespace nvplus
