// One call of nvcc as data: its command line, options files and variables, in the order nvcc reads them.
#pragma once

#include "Options/OptionTable.h"

#include <functional>
#include <map>

namespace nvplus {

struct Argument {
  enum Place { PrependFlags, CommandLine, AppendFlags };

  Words words;                    ///< as the user wrote them
  const Option *option = nullptr; ///< null for an input file and for an unknown option
  string value;
  Place place = CommandLine;
  string optionsFile;         ///< the file that holds it, if any
  bool needsDecoding = false; ///< an options file that starts with a byte order mark

  bool is(Opt id) const { return option && option->id == id; }
  bool hasTrait(unsigned traits) const { return option && (option->traits & traits); }
  bool isUnknownOption() const { return !option && words[0].size() > 1 && words[0][0] == '-'; }
  /// For an nvcc that does not know it. The host compiler takes no value as a word of its own.
  bool mayBeHostFlag() const { return isUnknownOption() || (hasTrait(Option::WasHosts) && words.size() == 1); }
  bool isInput() const { return !option && !isUnknownOption() && !words[0].empty(); }
  bool isOnCommandLine() const { return place == CommandLine && optionsFile.empty(); }
  /// "the command line", a variable or an options file, for messages.
  string origin() const;
};

/// The variables that nvcc reads.
struct NvccVariables {
  string prependFlags, appendFlags, ccbin;

  static NvccVariables fromEnvironment();
};

/// New words for arguments, by their index.
using Replacements = std::map<size_t, Words>;

class Invocation {
public:
  using FileReader = std::function<optional<string>(const string &path)>;

  Invocation() = default;
  explicit Invocation(Words commandLine, NvccVariables variables = {}, FileReader reader = readOptionsFile);

  /// The arguments of an options file follow the option that names it.
  const vector<Argument> &arguments() const { return arguments_; }
  const Words &commandLine() const { return commandLine_; }
  const NvccVariables &variables() const { return variables_; }

  /// The occurrence that nvcc obeys.
  const Argument *last(Opt id) const;
  bool has(Opt id) const { return last(id) != nullptr; }
  bool hasAny(std::initializer_list<Opt> ids) const;
  bool hasTrait(unsigned traits) const;
  string value(Opt id) const;
  /// The items of every occurrence of a list option.
  Words values(Opt id) const;
  /// Those of `-I`, and then those of `-isystem`.
  Words includeFolders() const;
  /// The words that `-Xcompiler` hands to the host compiler.
  Words hostFlags() const;
  /// Whether `-D` defines this macro and no `-U` takes it back.
  bool defines(string_view macro) const;

  Words inputs() const;
  /// The inputs that nvcc compiles as CUDA.
  Words cudaSources() const;
  bool hasSourceInC() const;
  /// Or another stream, which cannot be read twice.
  bool readsStandardInput() const;
  /// Beside the compile, as with `-MD`.
  bool writesDependencyFile() const;
  bool linksProgram() const;
  /// Whether it only preprocesses or lists dependencies.
  bool onlyPreprocesses() const;
  bool onlyListsDependencies() const;
  /// The path that a link writes.
  string linkedProgram() const;
  bool allowsUnsupportedCompiler() const;

  /// A copy with `added` in front and some arguments replaced. The rest stay byte for byte, except
  /// that a variable or options file that holds a replaced argument is spelt out on the command line.
  Invocation edited(const Replacements &replacements, const Words &added = {}) const;
  /// A copy with these words at the end of the command line.
  Invocation followedBy(const Words &words) const;
  /// The replacements that drop every argument that `unwanted` picks.
  Replacements dropping(const std::function<bool(const Argument &)> &unwanted) const;
  /// The words of each argument that `wanted` picks.
  vector<Words> wordsOf(const std::function<bool(const Argument &)> &wanted) const;
  vector<Words> wordsOf(Opt id) const {
    return wordsOf([id](const Argument &each) { return each.is(id); });
  }
  vector<Words> wordsOfTargets() const {
    return wordsOf([](const Argument &each) { return each.hasTrait(Option::Target); });
  }

private:
  static optional<string> readOptionsFile(const string &path);
  void parse(const Words &words, Argument::Place place, Words &openFiles);
  void expand(Argument::Place place, Words &openFiles);

  Words commandLine_;
  NvccVariables variables_;
  FileReader reader_;
  vector<Argument> arguments_;
};

} // namespace nvplus
