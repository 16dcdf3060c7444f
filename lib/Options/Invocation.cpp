#include "Options/Invocation.h"

#include "Options/Quoting.h"
#include "Platform/Files.h"

namespace nvplus {

// Options files that name each other many times over would otherwise expand without end.
static constexpr size_t mostArguments = 1'000'000;
static constexpr size_t deepestNesting = 32;

string Argument::origin() const {
  if (!optionsFile.empty())
    return "the options file " + optionsFile;
  return place == CommandLine ? "the command line" : place == PrependFlags ? "NVCC_PREPEND_FLAGS" : "NVCC_APPEND_FLAGS";
}

NvccVariables NvccVariables::fromEnvironment() {
  return {variable("NVCC_PREPEND_FLAGS"), variable("NVCC_APPEND_FLAGS"), variable("NVCC_CCBIN")};
}

optional<string> Invocation::readOptionsFile(const string &path) { return readFile(path); }

Invocation::Invocation(Words commandLine, NvccVariables variables, FileReader reader)
    : commandLine_(std::move(commandLine)), variables_(std::move(variables)), reader_(std::move(reader)) {
  Words openFiles;
  parse(splitVariable(variables_.prependFlags), Argument::PrependFlags, openFiles);
  parse(commandLine_, Argument::CommandLine, openFiles);
  parse(splitVariable(variables_.appendFlags), Argument::AppendFlags, openFiles);
}

/// nvcc takes any word as the value of `-O` and `-Werror`, and then fails. Reading them as gcc
/// does changes no command that works, and keeps the next word an argument of its own.
static bool canBeValue(const Option &option, string_view word) {
  if (option.id == Opt::Optimize)
    return toNumber(word).has_value();
  return option.id != Opt::Werror || (!word.starts_with('-') && !containsAny(word, {".", "/"}));
}

void Invocation::parse(const Words &words, Argument::Place place, Words &openFiles) {
  for (size_t at = 0; at < words.size(); ++at) {
    const auto [option, attached] = recogniseOption(words[at]);
    Argument argument{{words[at]}, option, string(attached.value_or("")), place};
    if (!openFiles.empty())
      argument.optionsFile = openFiles.back();
    if (option && option->takes != Option::Nothing && !attached && at + 1 < words.size() &&
        canBeValue(*option, words[at + 1])) {
      argument.value = words[++at];
      argument.words.push_back(argument.value);
    }
    arguments_.push_back(std::move(argument));
    if (arguments_.back().is(Opt::OptionsFile))
      expand(place, openFiles);
  }
}

void Invocation::expand(Argument::Place place, Words &openFiles) {
  const size_t index = arguments_.size() - 1;
  for (const string &path : splitList(arguments_[index].value)) {
    const bool canOpen =
        !nvplus::has(openFiles, path) && openFiles.size() < deepestNesting && arguments_.size() < mostArguments;
    const optional<string> bytes = canOpen ? reader_(path) : std::nullopt;
    if (!bytes) {
      // What cannot be read stays an opaque option, for nvcc to report.
      arguments_.resize(index + 1);
      arguments_[index].value.clear();
      arguments_[index].needsDecoding = false;
      return;
    }
    const string text = decodeSavedText(*bytes);
    arguments_[index].needsDecoding |= text != *bytes;
    openFiles.push_back(path);
    parse(splitFlags(text), place, openFiles);
    openFiles.pop_back();
  }
}

const Argument *Invocation::last(Opt id) const {
  const auto found =
      std::find_if(arguments_.rbegin(), arguments_.rend(), [&](const auto &each) { return each.is(id); });
  return found == arguments_.rend() ? nullptr : &*found;
}

bool Invocation::hasAny(std::initializer_list<Opt> ids) const {
  return std::any_of(ids.begin(), ids.end(), [&](Opt id) { return has(id); });
}

bool Invocation::hasTrait(unsigned traits) const {
  return std::any_of(arguments_.begin(), arguments_.end(), [&](const auto &each) { return each.hasTrait(traits); });
}

string Invocation::value(Opt id) const {
  const Argument *argument = last(id);
  return argument ? argument->value : "";
}

Words Invocation::values(Opt id) const {
  Words items;
  for (const Argument &argument : arguments_)
    if (argument.is(id))
      append(items, splitList(argument.value));
  return items;
}

Words Invocation::includeFolders() const {
  Words folders = values(Opt::IncludePath);
  append(folders, values(Opt::SystemInclude));
  return folders;
}

Words Invocation::hostFlags() const {
  Words flags;
  for (const string &item : values(Opt::CompilerOptions))
    append(flags, splitCommand(item));
  const bool forwardsUnknown = hasAny({Opt::ForwardUnknownToHostCompiler, Opt::ForwardUnknownOpts});
  for (const Argument &argument : arguments_) {
    if (argument.is(Opt::Stdlib))
      flags.push_back("-stdlib=" + argument.value);
    else if (forwardsUnknown && argument.mayBeHostFlag())
      flags.push_back(argument.words[0]);
  }
  return flags;
}

bool Invocation::defines(string_view macro) const {
  Words definitions = values(Opt::DefineMacro);
  for (const string &flag : hostFlags())
    if (flag.starts_with("-D"))
      definitions.push_back(flag.substr(2));
  return std::any_of(definitions.begin(), definitions.end(),
                     [&](const string &each) { return before(each, "=") == macro; }) &&
         !nvplus::has(values(Opt::UndefineMacro), macro);
}

Words Invocation::inputs() const {
  Words files;
  for (const Argument &argument : arguments_)
    if (argument.isInput())
      files.push_back(argument.words[0]);
  return files;
}

Words Invocation::cudaSources() const {
  const string language = value(Opt::X);
  Words sources = inputs();
  std::erase_if(sources,
                [&](const string &file) { return language.empty() ? !file.ends_with(".cu") : language != "cu"; });
  return sources;
}

bool Invocation::hasSourceInC() const {
  return std::ranges::any_of(inputs(), [](const string &input) { return input.ends_with(".c"); });
}

bool Invocation::readsStandardInput() const {
  return std::ranges::any_of(arguments_, [](const Argument &argument) {
    if (argument.isInput() && argument.words[0] == "-")
      return true;
    return !argument.hasTrait(Option::SideEffect) &&
           containsAny(argument.words.back(), {"/dev/stdin", "/dev/fd/", "/proc/self/fd/"});
  });
}

bool Invocation::writesDependencyFile() const {
  return hasAny({Opt::GenerateDependenciesWithCompile, Opt::GenerateNonsystemDependenciesWithCompile});
}

bool Invocation::linksProgram() const {
  return !hasTrait(Option::Phase | Option::Query) && !hasAny({Opt::RelocatableLink, Opt::HostRelocatableLink});
}

bool Invocation::onlyPreprocesses() const { return has(Opt::Preprocess) || onlyListsDependencies(); }

bool Invocation::onlyListsDependencies() const {
  return hasAny({Opt::GenerateDependencies, Opt::GenerateNonsystemDependencies});
}

string Invocation::linkedProgram() const {
  const string unnamed = onWindows ? "a.exe" : "a.out";
  return joinPath(value(Opt::OutputDirectory), has(Opt::OutputFile) ? value(Opt::OutputFile) : unnamed);
}

bool Invocation::allowsUnsupportedCompiler() const {
  return has(Opt::AllowUnsupportedCompiler) || defines("__NV_NO_HOST_COMPILER_CHECK");
}

Replacements Invocation::dropping(const std::function<bool(const Argument &)> &unwanted) const {
  Replacements replacements;
  for (size_t index = 0; index < arguments_.size(); ++index)
    if (unwanted(arguments_[index]))
      replacements[index] = {};
  return replacements;
}

vector<Words> Invocation::wordsOf(const std::function<bool(const Argument &)> &wanted) const {
  vector<Words> words;
  for (const Argument &argument : arguments_)
    if (wanted(argument))
      words.push_back(argument.words);
  return words;
}

Invocation Invocation::edited(const Replacements &replacements, const Words &added) const {
  bool spelt[] = {false, true, false};
  for (const auto &[index, words] : replacements)
    spelt[arguments_[index].place] = true;

  Words line = added;
  for (size_t first = 0, end = 0; first < arguments_.size(); first = end) {
    // An options file and all that it holds are kept, or spelt out, as one.
    end = first + 1;
    while (end < arguments_.size() && !arguments_[end].optionsFile.empty())
      ++end;
    if (!spelt[arguments_[first].place])
      continue;
    if (replacements.lower_bound(first) == replacements.lower_bound(end)) {
      append(line, arguments_[first].words);
      continue;
    }
    for (size_t index = first; index < end; ++index) {
      const Argument &argument = arguments_[index];
      if (const auto replacement = replacements.find(index); replacement != replacements.end())
        append(line, replacement->second);
      else if (!argument.is(Opt::OptionsFile) || argument.value.empty())
        append(line, argument.words);
    }
  }

  NvccVariables variables = variables_;
  if (spelt[Argument::PrependFlags])
    variables.prependFlags.clear();
  if (spelt[Argument::AppendFlags])
    variables.appendFlags.clear();
  return Invocation(std::move(line), std::move(variables), reader_);
}

Invocation Invocation::followedBy(const Words &words) const {
  if (words.empty())
    return *this;
  Words line = commandLine_;
  append(line, words);
  return Invocation(std::move(line), variables_, reader_ ? reader_ : readOptionsFile);
}

} // namespace nvplus
