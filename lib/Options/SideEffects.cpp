#include "Options/SideEffects.h"

#include "Options/Quoting.h"

#include <array>
#include <utility>

namespace nvplus {

namespace {
enum class Receiver { Compiler, Preprocessor, Assembler, Linker, DeviceTool };

/// Lists of options with spaces between them. A final `*` stands for any text.
struct OptionKinds {
  string_view dropped;
  string_view droppedWithValue; ///< the value is the next word, unless a `=` attaches it
  string_view kept;
  string_view keptWithValue;
};

// An option that is in none of these lists may write anywhere, so its command is not run again.
constexpr OptionKinds compilerOptions = {
    .dropped = "-MD -MMD -MP -MF* -MT* -MQ* -MJ* -o* -v -H -save-temps* --save-temps* -fdump-* -fopt-info* "
               "-fstack-usage -fcallgraph-info* -ftest-coverage -fprofile-note=* -ftime-trace* -ftime-report* "
               "-fsave-optimization-record* -foptimization-record-* -fdiagnostics-* -fdeps-* -fproc-stat-report* "
               "-gsplit-dwarf -time*",
    .droppedWithValue = "-MF -MT -MQ -MJ -o -aux-info -dumpbase -dumpdir --serialize-diagnostics",
    .kept = "-c -S -w -s -W* -O* -g* -m* -D* -U* -I* -L* -l* -std=* -stdlib=* -isystem* -iquote* -idirafter* -pthread "
            "-pipe -pedantic* -ansi -pie -no-pie -rdynamic -shared* -static* -nostd* -nodefaultlibs -nostartfiles "
            "--sysroot=* --param=* --target=* --gcc-toolchain=* --coverage -fvisibility=* -fsanitize=* -fno-* "
            "-fopenmp=* -ftemplate-* -fconstexpr-* -fmax-errors=* -ferror-limit=* -fmessage-length=* "
            "-ffile-prefix-map=* -fdebug-prefix-map=* -fmacro-prefix-map=* -fabi-version=* -ffp-contract=* -flto=* "
            "-fuse-ld=* -fcf-protection=* -ftls-model=* -fexcess-precision=* -finput-charset=* -frandom-seed=*",
    .keptWithValue = "-D -U -I -L -l -x -u -z -include -imacros -isystem -iquote -idirafter -isysroot --sysroot "
                     "--param -target"};
constexpr OptionKinds preprocessorOptions = {
    .dropped = "-MP", .droppedWithValue = "-MD -MMD -MF -MT -MQ", .kept = "-D* -U* -I*"};
constexpr OptionKinds assemblerOptions = {
    .dropped = "-a*", .droppedWithValue = "--MD -o", .kept = "-m* --noexecstack --gdwarf* --compress-debug-sections*"};
constexpr OptionKinds linkerOptions = {
    .dropped = "-M --print-map --cref -t --trace --verbose --stats",
    .droppedWithValue = "-o --output -Map --Map --dependency-file -dependency-file --out-implib --reproduce "
                        "--why-extract --print-symbol-counts",
    .kept = "-l* -L* -O* -B* -z* -s -S -x -E -( -) --start-group --end-group --as-needed --no-* --whole-archive "
            "--gc-sections --push-state --pop-state --export-dynamic -export-dynamic --enable-new-dtags "
            "--disable-new-dtags --allow-* --build-id* --hash-style=* --sort-common --strip-* --relax --warn-* "
            "--fatal-warnings --copy-dt-needed-entries --eh-frame-hdr --icf=* --unresolved-symbols=* -shared -static",
    .keptWithValue = "-z -u -h -R -L -l -m -rpath --rpath -rpath-link --rpath-link -soname --soname --version-script "
                     "--dynamic-list --exclude-libs --wrap --defsym --undefined --dynamic-linker"};
/// For ptxas, nvlink, fatbinary and the front end.
constexpr OptionKinds deviceToolOptions = {
    .dropped = "-v --verbose",
    .droppedWithValue = "-o --output-file --register-link-binaries -time --time -create --create --embedded-fatbin "
                        "--list --xref --error_output",
    .kept = "-O* -g -w -c -Werror -warn-* --warn* --suppress-* -suppress-* --disable-* -disable-* -lineinfo "
            "--generate-line-info --diag_* --display_error_number --promote_warnings --remarks -compress* "
            "--compress* -l* -L*",
    .keptWithValue = "-dlcm -dscm --def-load-cache --def-store-cache -maxrregcount --maxrregcount --opt-level -fmad "
                     "--fmad --register-usage-level -regUsageLevel --allow-expensive-optimizations "
                     "-allow-expensive-optimizations --error_limit"};

const OptionKinds &optionsOf(Receiver receiver) {
  switch (receiver) {
  case Receiver::Compiler:
    return compilerOptions;
  case Receiver::Preprocessor:
    return preprocessorOptions;
  case Receiver::Assembler:
    return assemblerOptions;
  case Receiver::Linker:
    return linkerOptions;
  case Receiver::DeviceTool:
    break;
  }
  return deviceToolOptions;
}

bool isListed(string_view option, string_view list) {
  for (const string &entry : split(list, ' '))
    if (entry.ends_with('*') ? option.starts_with(before(entry, "*")) : option == entry)
      return true;
  return false;
}

/// gcc has thousands of `-f` switches. Without a value they name no file, and few write one beside the sources.
bool isPlainSwitch(string_view flag) {
  return flag.starts_with("-f") && !contains(flag, "=") && !flag.starts_with("-fmodule");
}

/// Sorts the words for each tool as they come, since an option and its value may stand in different arguments.
class WordFilter {
public:
  /// The word, less its side effects; empty if it is dropped.
  string filter(const string &word, Receiver receiver);
  bool metUnknownOption() const { return metUnknownOption_; }

private:
  enum class Next { Option, KeptValue, DroppedValue, LinkerWord };

  string filterList(string_view word, string_view prefix, Receiver receiver);

  std::array<Next, 5> next_ = {};
  bool metUnknownOption_ = false;
};

string WordFilter::filterList(string_view word, string_view prefix, Receiver receiver) {
  Words kept;
  for (const string &item : split(word.substr(prefix.size()), ','))
    if (!filter(item, receiver).empty())
      kept.push_back(item);
  return kept.empty() ? "" : string(prefix) + join(kept, ",");
}

string WordFilter::filter(const string &word, Receiver receiver) {
  Next &next = next_[static_cast<size_t>(receiver)];
  const Next expected = std::exchange(next, Next::Option);
  if (expected == Next::KeptValue)
    return word;
  if (expected == Next::DroppedValue)
    return "";
  if (expected == Next::LinkerWord) {
    metUnknownOption_ |= contains(word, ",");
    return filterList("-Wl," + word, "-Wl,", Receiver::Linker);
  }

  if (receiver == Receiver::Compiler) {
    if (word.starts_with("-Wl,"))
      return filterList(word, "-Wl,", Receiver::Linker);
    if (word.starts_with("-Wp,"))
      return filterList(word, "-Wp,", Receiver::Preprocessor);
    if (word.starts_with("-Wa,"))
      return filterList(word, "-Wa,", Receiver::Assembler);
    if (word == "-Xlinker") {
      next = Next::LinkerWord;
      return "";
    }
  }

  const OptionKinds &options = optionsOf(receiver);
  const string_view name = before(word, "=");
  const bool hasValue = name != word;
  if (isListed(name, options.droppedWithValue)) {
    next = hasValue ? Next::Option : Next::DroppedValue;
    return "";
  }
  if (isListed(name, options.keptWithValue)) {
    next = hasValue ? Next::Option : Next::KeptValue;
    return word;
  }
  if (isListed(word, options.dropped))
    return "";
  const bool isInput = !startsWithAny(word, {"-", "@"});
  if (!isInput && !isListed(word, options.kept) && !(receiver == Receiver::Compiler && isPlainSwitch(word)))
    metUnknownOption_ = true;
  return word;
}

/// The tool that gets the value of this option of nvcc's.
optional<Receiver> receiverOf(const Argument &argument) {
  if (argument.is(Opt::CompilerOptions))
    return Receiver::Compiler;
  if (argument.is(Opt::LinkerOptions))
    return Receiver::Linker;
  for (const Opt id :
       {Opt::PtxasOptions, Opt::NvlinkOptions, Opt::FatbinOptions, Opt::CudafeOptions, Opt::CiccOptions,
        Opt::NvasmOptions, Opt::NvdisasmOptions, Opt::ArchiveOptions, Opt::NvpruneOptions, Opt::TileirasOptions})
    if (argument.is(id))
      return Receiver::DeviceTool;
  return {};
}

/// The arguments that take the place of an `-Xcompiler` or its kin; nothing if it can stay.
optional<Words> filterForwarded(const Argument &argument, Receiver receiver, WordFilter &filter) {
  Words replacement;
  bool isChanged = false;
  for (const string &item : splitList(argument.value))
    for (const string &word : splitCommand(item)) {
      const string kept = filter.filter(word, receiver);
      isChanged |= kept != word;
      if (kept.empty())
        continue;
      if (receiver == Receiver::Compiler)
        append(replacement, forHostCompiler(kept));
      else
        append(replacement, {"--" + string(argument.option->longName), forHostLinker(kept).back()});
    }
  return isChanged ? optional(replacement) : std::nullopt;
}

/// nvcc pastes values into shell commands.
bool mayActInShell(const Argument &argument) {
  if (containsAny(argument.value, {"`", "$("}))
    return true;
  return receiverOf(argument) && argument.value.find_first_of(">;|&\n") != npos;
}
} // namespace

optional<Invocation> withoutSideEffects(const Invocation &invocation) {
  WordFilter filter;
  Replacements replacements;
  const vector<Argument> &arguments = invocation.arguments();
  for (size_t index = 0; index < arguments.size(); ++index) {
    const Argument &argument = arguments[index];
    const bool isUnreadOptionsFile = argument.is(Opt::OptionsFile) && argument.value.empty();
    if (mayActInShell(argument) || isUnreadOptionsFile)
      return {};
    if (argument.hasTrait(Option::SideEffect)) {
      replacements[index] = {};
    } else if (const optional<Receiver> receiver = receiverOf(argument)) {
      if (const optional<Words> words = filterForwarded(argument, *receiver, filter))
        replacements[index] = *words;
    } else if (argument.isUnknownOption()) { // nvcc or a repair forwards it to the host compiler
      const string &word = argument.words[0];
      const bool hasValue = !contains(word, "=") && isListed(word, compilerOptions.keptWithValue) &&
                            index + 1 < arguments.size() && arguments[index + 1].isInput();
      if (hasValue)
        continue;
      if (isListed(word, compilerOptions.droppedWithValue))
        return {};
      if (const string kept = filter.filter(word, Receiver::Compiler); kept != word)
        replacements[index] = kept.empty() ? Words() : Words{kept};
    }
  }
  if (filter.metUnknownOption())
    return {};
  return invocation.edited(replacements);
}

optional<Words> withoutSideEffects(const Words &hostArguments) {
  WordFilter filter;
  Words kept;
  for (const string &word : hostArguments)
    if (string filtered = filter.filter(word, Receiver::Compiler); !filtered.empty())
      kept.push_back(std::move(filtered));
  if (filter.metUnknownOption())
    return {};
  return kept;
}

} // namespace nvplus
