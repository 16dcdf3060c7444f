// Hands flags that nvcc rejects, and that can only be meant for the host compiler or linker, to them.
#include "Options/Quoting.h"
#include "Platform/Child.h"
#include "Repairs/Repair.h"
#include "Support/Pattern.h"

namespace nvplus {

static bool looksLikeHostFlag(string_view flag) {
  // These change types or constants on the host alone, which the user should choose knowingly.
  if (startsWithAny(flag, {"-fshort-enums", "-fpack-struct", "-mlong-double-", "-m32", "-mx32", "-mms-bitfields",
                           "-malign-double", "-fshort-wchar", "-fsigned-char", "-funsigned-char", "-fno-signed-char",
                           "-fno-unsigned-char", "-funsigned-bitfields", "-fsingle-precision-constant"}))
    return false;
  return startsWithAny(flag, {"-f", "-m", "-W", "-g", "-pedantic", "-static", "-specs=", "--specs=", "--param",
                              "--sysroot", "-stdlib=", "--gcc-toolchain=", "-iquote", "-idirafter", "-isysroot"}) ||
         isOneOf(flag, {"-pthread", "-pipe", "-pie", "-no-pie", "-rdynamic", "-s", "--coverage", "-shared-libgcc",
                        "-nostdlib", "-nodefaultlibs", "-nostartfiles"});
}

/// Those of cl.exe that name no file, and change no type, macro of the user's or language standard on the host alone.
static bool isPlainMsvcFlag(string_view word) {
  return !search(word,
                 "^[/-](bigobj|nologo|utf-8|permissive-|openmp(:[a-z]+)?|EH[asc]+|M[DT]d?|MP[0-9]*|FS|Z[i7]|G[SRFyw]-?|"
                 "O[12dx]|Ob[0-3]|RTC[1su]|W([0-4]|all|X)|w[de][0-9]{4}|diagnostics:[a-z]+|external:W[0-4]|"
                 "Zc:(__cplusplus|preprocessor|inline|forScope))$")
              .empty();
}

static bool takesNextWord(string_view flag) {
  return isOneOf(flag, {"--param", "--sysroot", "-iquote", "-idirafter", "-isysroot"});
}

/// A flag that is close to one of nvcc's own is the host compiler's only if that compiler says so.
static bool isMistypedNvccOption(const Plan &plan, const string &flag) {
  const optional<HostCompiler> &host = plan.toolchain.host;
  if (!host || takesNextWord(flag) || recogniseOption(flag).option || !nearestOption(flag))
    return false;
  const Record record = plan.cache->remember({"flag", host->path, flag}, [&] {
    // gcc accepts any `-Wno-` flag in silence.
    const string tried = flag.starts_with("-Wno-") ? "-W" + flag.substr(5) : flag;
    const Captured answer = capture({{host->path, "-Werror", tried, "-x", "c++", "-E", "/dev/null"}});
    return Record{{{"accepted", {answer.exit.succeeded() ? "yes" : "no"}}}, host->evidence};
  });
  return record.text("accepted") == "no";
}

static bool isVersionedLibrary(string_view file) {
  const string_view version = afterLast(file, ".so.");
  return version != file && !version.empty() && version.find_first_not_of("0123456789.") == npos;
}

static Words forLinker(string_view commaList) {
  Words words;
  for (const string &piece : split(commaList, ','))
    append(words, forHostLinker(piece));
  return words;
}

/// nvcc splits the value of `-Xcompiler` at its commas, and gcc refuses the bare `-Wl` that is left.
static optional<Words> withCommasProtected(const Argument &argument) {
  const auto isBare = [](const string &item) { return isOneOf(afterLast(item, " "), {"-Wl", "-Wa", "-Wp"}); };
  const Words items = argument.is(Opt::CompilerOptions) ? splitList(argument.value) : Words();
  if (std::none_of(items.begin(), items.end(), isBare))
    return {};
  Words flags;
  bool isInList = false;
  for (const string &item : items) {
    const Words words = splitCommand(item);
    for (size_t index = 0; index < words.size(); ++index) {
      const bool startsList = isBare(words[index]);
      if (isInList && index == 0 && !startsList) {
        flags.back() += "," + words[index];
      } else {
        flags.push_back(words[index]);
        isInList = startsList;
      }
    }
  }
  Words replacement;
  for (const string &flag : flags)
    append(replacement, forHostCompiler(flag));
  return replacement;
}

/// gcc's spellings of options that nvcc has under the same name, with other values.
static optional<Words> translateSharedName(const Argument &argument, const Toolkit &toolkit) {
  const string &word = argument.words[0], &value = argument.value;
  if (argument.is(Opt::Std) && value.starts_with("gnu++")) {
    Words words = {"-std=c++" + value.substr(5)};
    append(words, forHostCompiler("-std=" + value));
    return words;
  }
  if (argument.is(Opt::Optimize) && word.starts_with("-O") && isOneOf(value, {"", "s", "g", "z", "fast"}))
    return forHostCompiler("-O" + value);
  if (!argument.is(Opt::Werror) || !word.starts_with("-W") || argument.words.size() > 1 || word.ends_with('='))
    return {};
  if (has(toolkit.warningKinds, before(value, ",")))
    return {};
  const auto isNearNvccs = [&](string_view kind) { return editDistance(before(value, ","), kind) <= 2; };
  constexpr string_view nvccKinds[] = {"all-warnings",
                                       "cross-execution-space-call",
                                       "reorder",
                                       "default-stream-launch",
                                       "deprecated-declarations",
                                       "missing-launch-bounds",
                                       "ext-lambda-captures-this"};
  return std::any_of(std::begin(nvccKinds), std::end(nvccKinds), isNearNvccs) ? optional<Words>()
                                                                              : forHostCompiler(word);
}

/// A translated `-std` or `-O` reaches gcc in another place than nvcc's own, so only the last of each may stay.
static void keepLastOnly(const Invocation &invocation, Opt id, Replacements &replacements) {
  const vector<Argument> &arguments = invocation.arguments();
  if (std::any_of(replacements.begin(), replacements.end(),
                  [&](const auto &each) { return arguments[each.first].is(id); }))
    for (const auto &[index, nothing] :
         invocation.dropping([&](const Argument &each) { return each.is(id) && &each != invocation.last(id); }))
      replacements[index] = nothing;
}

/// nvcc moves linker flags behind all input files and before all `-l`. The libraries that a moved flag or library
/// would pass have to travel as linker flags too, to keep their place.
static void keepLibrariesInPlace(const vector<Argument> &arguments, Replacements &replacements) {
  vector<size_t> moved;
  bool movesLibrary = false;
  for (const auto &[index, words] : replacements) {
    const string &word = arguments[index].words[0];
    const bool isLibrary = arguments[index].isInput() && isVersionedLibrary(word);
    movesLibrary |= isLibrary;
    if (isLibrary || (word.starts_with("-Wl,") &&
                      containsAny(word, {"whole-archive", "-Bstatic", "-Bdynamic", "as-needed", "-state"})))
      moved.push_back(index);
  }
  for (size_t index = 0; index < arguments.size() && !moved.empty(); ++index) {
    const Argument &argument = arguments[index];
    const bool isFile = argument.isInput() && endsWithAny(argument.words[0], {".a", ".so"});
    const bool isNamed = argument.is(Opt::Library) && !contains(argument.value, ",");
    const bool followsFirst = index > moved.front();
    const bool wouldBePassed =
        isFile ? followsFirst : isNamed && index < moved.back() && (followsFirst || movesLibrary);
    if (!wouldBePassed)
      continue;
    const string library = isFile ? argument.words[0] : "-l" + argument.value;
    replacements[index] = forHostLinker(library);
    if (!library.ends_with(".so")) // it may hold relocatable device code
      append(replacements[index], {"-Xnvlink", replacements[index].back()});
  }
}

static bool isUnknownTo(const Toolkit &toolkit, const Argument &argument) {
  return argument.mayBeHostFlag() && !has(toolkit.newOptions, before(argument.words[0], "="));
}

static Replacements forwardedToMsvc(const Plan &plan) {
  const vector<Argument> &arguments = plan.invocation.arguments();
  const bool forwardsDashes = plan.invocation.hasAny({Opt::ForwardUnknownToHostCompiler, Opt::ForwardUnknownOpts});
  const bool forwardsSlashes = forwardsDashes && plan.invocation.has(Opt::ForwardSlashPrefixOpts);
  Replacements replacements;
  for (size_t index = 0; index < arguments.size(); ++index) {
    const Argument &argument = arguments[index];
    const string &word = argument.words[0];
    const bool isTakenForFile = argument.isInput() && !forwardsSlashes && !exists(word);
    const bool isRefused = !forwardsDashes && isUnknownTo(plan.toolchain.toolkit, argument);
    if ((isTakenForFile || isRefused) && isPlainMsvcFlag(word))
      replacements[index] = forHostCompiler(word);
  }
  return replacements;
}

static Replacements forwardedToGcc(const Plan &plan) {
  const vector<Argument> &arguments = plan.invocation.arguments();
  const bool nvccForwards = plan.invocation.hasAny({Opt::ForwardUnknownToHostCompiler, Opt::ForwardUnknownOpts});
  const bool nvccForwardsToLinker = nvccForwards || plan.invocation.has(Opt::ForwardUnknownToHostLinker);
  Replacements replacements;
  for (size_t index = 0; index < arguments.size(); ++index) {
    const Argument &argument = arguments[index];
    const string &word = argument.words[0];
    if (const optional<Words> translated = translateSharedName(argument, plan.toolchain.toolkit)) {
      replacements[index] = *translated;
    } else if (const optional<Words> whole = withCommasProtected(argument)) {
      replacements[index] = *whole;
    } else if (argument.isInput() && isVersionedLibrary(word)) {
      replacements[index] = forHostLinker(word);
    } else if (nvccForwardsToLinker || !isUnknownTo(plan.toolchain.toolkit, argument)) {
      continue;
    } else if (word.starts_with("-Wl,")) {
      replacements[index] = forLinker(word.substr(4));
    } else if (const optional<Words> folder = scan(word, "-isystem{}")) {
      replacements[index] = {"-isystem", (*folder)[0]};
    } else if (looksLikeHostFlag(word) && !isMistypedNvccOption(plan, word)) {
      replacements[index] = forHostCompiler(word);
      if (takesNextWord(word) && index + 1 < arguments.size() && arguments[index + 1].isInput()) {
        ++index;
        replacements[index] = forHostCompiler(arguments[index].words[0]);
      }
    }
  }
  for (const Opt id : {Opt::Std, Opt::Optimize})
    keepLastOnly(plan.invocation, id, replacements);
  keepLibrariesInPlace(arguments, replacements);
  return replacements;
}

static optional<Effect> forwardHostFlags(const Plan &plan) {
  const Replacements replacements = onWindows ? forwardedToMsvc(plan) : forwardedToGcc(plan);
  if (replacements.empty())
    return {};
  return Effect{"nvcc rejects these arguments, which are the host compiler's or the linker's", replacements};
}

const Repair hostFlagsRepair = {.name = "host-flags", .forNvcc = forwardHostFlags, .worksOnWindows = true};

} // namespace nvplus
