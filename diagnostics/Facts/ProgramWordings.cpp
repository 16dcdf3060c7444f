// How shells, setup scripts, build tools and the loader word their errors. Each script has words of its own, so these
// are told by their parts.
#include "Facts/Wordings.h"
#include "Support/Pattern.h"

namespace nvplus {

/// The path in an error such as Python's "No such file or directory: '/opt/cuda/bin/nvcc'".
static string pathOfNvccIn(string_view text) {
  for (string word : split(replaceAll(text, "\\", "/"), ' ')) {
    std::erase_if(word, [](char c) { return c == '\'' || c == '"' || c == '`' || c == ','; });
    const size_t name = word.rfind("/nvcc");
    if (name != npos && isOneOf(word.substr(name + 5), {"", ":", "."}))
      return word.substr(0, name + 5);
  }
  return "";
}

static constexpr string_view wordingsOfNoNvcc[] = {"No CMAKE_CUDA_COMPILER could be found",
                                                   "Failed to find nvcc",
                                                   "Failed to execute `nvcc`: Os { code: 2",
                                                   "CreateProcess(NULL, nvcc ",
                                                   "Compiler: CMAKE_CUDA_COMPILER-NOTFOUND",
                                                   "CUDA_HOME environment variable is not set",
                                                   "nvcc: not found",
                                                   "nvcc: command not found",
                                                   "nvcc: Command not found",
                                                   "nvcc: No such file or directory",
                                                   "'nvcc' is not recognized"};
static constexpr string_view wordingOfNoLibrary = ": cannot open shared object file";

Words signsOfCertainFailures() {
  Words signs = {string(wordingOfNoLibrary)};
  for (const string_view wording : wordingsOfNoNvcc)
    append(signs, {string(wording), replaceAll(wording, "nvcc", "NVCC")});
  return signs;
}

static Fact readUnloadedLibrary(string_view text) {
  const size_t end = text.find(wordingOfNoLibrary);
  return end == npos ? Fact() : LibraryNotLoaded{string(fileName(afterLast(text.substr(0, end), " ")))};
}

Fact readCertainFailure(string_view line) {
  const string text = replaceAll(line, "NVCC", "nvcc");
  if (std::ranges::any_of(wordingsOfNoNvcc, [&](string_view wording) { return contains(text, wording); }))
    return MissingProgram{"nvcc", pathOfNvccIn(line)};
  // Frameworks also warn of the optional libraries that they try.
  return containsAny(line, {"Error: ", "error while loading"}) ? readUnloadedLibrary(line) : Fact();
}

static Fact readUnloadedSymbol(string_view text) {
  const size_t at = text.find(": undefined symbol: ");
  if (at == npos)
    return {};
  const string_view rest = after(text, ": undefined symbol: ");
  return SymbolNotLoaded{string(leadingIdentifier(rest)), string(fileName(afterLast(text.substr(0, at), " "))),
                         string(before(after(rest, ", version "), " "))};
}

/// A number such as 11.6 that follows the toolkit's name within a few words.
static optional<Version> toolkitVersionAfter(string_view lower, size_t from) {
  constexpr size_t mostBetween = 40;
  const size_t digit = lower.substr(0, from + mostBetween + 1).find_first_of("0123456789", from);
  if (digit == npos)
    return {};
  const optional<Version> version = Version::parse(lower.substr(digit));
  return version && version->majorNumber >= 8 && version->majorNumber < 20 ? version : std::nullopt;
}

static Fact readToolkitTooOld(string_view lower) {
  if (containsAny(lower,
                  {"driver", "capabilit", "architecture", "cudnn", "cmake 3", "cmake 4", "mismatch", "gcc", "g++"}))
    return {};
  if (const auto fields = scanFields(lower, {"{}cuda{}but required is at least \"{version}\""}))
    if (const optional<Version> needed = Version::parse((*fields)["version"]))
      return ToolkitTooOld{*needed};
  for (const string_view name : {"cuda", "nvcc"})
    for (size_t at = lower.find(name); at != npos; at = lower.find(name, at + 1)) {
      const optional<Version> needed = toolkitVersionAfter(lower, at);
      if (!needed)
        continue;
      const size_t digit = lower.find_first_of("0123456789", at);
      const string_view between = lower.substr(at, digit - at);
      const string_view tail =
          trimLeft(lower.substr(std::min(lower.size(), lower.find_first_not_of("0123456789.", digit))));
      const bool isBound = containsAny(between, {">=", "at least", "minimum"}) ||
                           endsWithAny(lower.substr(0, at), {"at least ", "minimum "}) ||
                           startsWithAny(tail, {"+", "and above", "or above", "or higher", "and higher", "or later",
                                                "and later", "or newer", "and newer", "or greater"});
      if (isBound)
        return ToolkitTooOld{*needed};
    }
  return {};
}

static Fact readNoToolkit(string_view text, string_view lower) {
  const bool isNegative =
      containsAny(lower, {"not found", "not be found", "not find", "n't find", "cannot find", "to find", "not locate",
                          "to locate", "not be located", "no such file", "not exist", "not set", "not installed",
                          "is missing", "not detected", "not a full path"});
  // These are parts or users of a toolkit, which may well be there.
  const bool isOfSomethingElse = containsAny(lower, {"cudnn", "nccl", "driver", "libcu", ".h", "gpu", "device",
                                                     "no module", "notfound", "runtime", "_librar", "cuda::"});
  if (!isNegative)
    return {};
  if (const string path = pathOfNvccIn(text); !path.empty())
    return MissingProgram{"nvcc", path};
  if (containsWord(lower, "nvcc") && !contains(lower, "fatal"))
    return MissingProgram{.name = "nvcc", .isCertain = containsAny(lower, {"nvcc was not", "nvcc not", "'nvcc'"})};
  const bool namesToolkit =
      containsAny(lower, {"cuda toolkit", "cudatoolkit", "cuda_home", "cuda_path", "cuda compiler", "cuda_toolkit_root",
                          "cuda_compiler", "cuda installation", "find cuda ", "find cuda.", "cuda not", "cuda was not",
                          "cuda could not", "/usr/local/cuda/version"});
  if (namesToolkit && !isOfSomethingElse)
    return MissingProgram{.name = "nvcc", .isCertain = false};
  return {};
}

Fact readProgramFact(string_view text) {
  const string lower = toLower(text);
  for (const Fact &fact : {readCertainFailure(text), readUnloadedLibrary(text), readUnloadedSymbol(text),
                           readToolkitTooOld(lower), readNoToolkit(text, lower)})
    if (fact.has_value())
      return fact;
  return {};
}

} // namespace nvplus
