#include "Parse/FailureLines.h"

#include "Parse/Headline.h"
#include "Support/Pattern.h"
#include "Support/PhraseSet.h"

#include <span>

namespace nvplus {

namespace {
struct LineKind {
  /// A template for the line. `{text}` is its message, if that is not all of it, and `{place}` a file and line.
  string_view pattern;
  Meaning meaning;
  string_view program;
};

// The first row that fits decides, so the general ones come last.
constexpr LineKind lineKinds[] = {
    {"ERROR: pip's dependency resolver does not currently", Meaning::Harmless},
    {"fatal: not a git repository", Meaning::Harmless},
    {"fatal: No names found", Meaning::Harmless},
    {"HEAD is now at ", Meaning::Harmless},
    {"{}debconf: ", Meaning::Harmless},
    {"Solving environment: failed with", Meaning::Harmless},
    {"{}ERROR SUMMARY: 0 errors", Meaning::Harmless},
    {"{}rror: no error", Meaning::Harmless},
    {"{}Error {} (ignored)", Meaning::Harmless},
    {"ninja: error: {text}", Meaning::Reason, "ninja"},
    {"{}make{}No rule to make target", Meaning::Reason, "make"},
    {"{}make{}: *** No targets", Meaning::Reason, "make"},
    {"{}make{}: *** {text}", Meaning::Failure, "make"},
    {"{place}: *** {text}", Meaning::Reason, "make"},
    {"FAILED: ", Meaning::EarlyFailure, "ninja"},
    {"ninja: build stopped", Meaning::Failure, "ninja"},
    {"CMake Error at {}_generated_{}.cmake:", Meaning::Failure, "CMake"},
    {"CMake Error at {place} (", Meaning::ReasonFollows, "CMake"},
    {"CMake Error in ", Meaning::ReasonFollows, "CMake"},
    {"CMake Error: CMAKE_{}_COMPILER not set, after", Meaning::Failure, "CMake"},
    {"CMake Error: {text}", Meaning::Reason, "CMake"},
    {"CMake Error", Meaning::ReasonFollows, "CMake"},
    {"-- Configuring incomplete, errors occurred", Meaning::Failure, "CMake"},
    {"-- The CUDA compiler identification is unknown", Meaning::Failure, "CMake"},
    {"{}CMake configuration failed", Meaning::Failure, "pip"},
    {"{}CMake build failed", Meaning::Failure, "pip"},
    {"error: subprocess-exited-with-error", Meaning::EarlyFailure, "pip"},
    {"{}did not run successfully.", Meaning::EarlyFailure, "pip"},
    {"{}Failed to build ", Meaning::EarlyFailure, "pip"},
    {"[end of output]", Meaning::Failure, "pip"},
    {"error: metadata-generation-failed", Meaning::Failure, "pip"},
    {"error: legacy-install-failure", Meaning::Failure, "pip"},
    {"error: failed-wheel-build", Meaning::Failure, "pip"},
    {"ERROR: Failed building ", Meaning::Failure, "pip"},
    {"ERROR: Failed cleaning ", Meaning::Failure, "pip"},
    {"ERROR: Could not build wheels", Meaning::Failure, "pip"},
    {"ERROR: Command errored out", Meaning::EarlyFailure, "pip"},
    {"error: command '{}' failed with exit", Meaning::Failure, "setuptools"},
    {"{}CalledProcessError: ", Meaning::Failure, "Python"},
    {"RuntimeError: Error compiling objects for extension", Meaning::Failure, "Python"},
    {"RuntimeError: Error building extension", Meaning::EarlyFailure, "Python"},
    {"error: failed to run custom build command", Meaning::EarlyFailure, "cargo"},
    {"error: could not compile", Meaning::Failure, "cargo"},
    {"error occurred{}did not execute successfully", Meaning::Failure, "cargo"},
    {"error[E", Meaning::Reason, "rustc"},
    {"thread '{} panicked at {}, ", Meaning::Reason, "cargo"},
    {"thread '{} panicked at ", Meaning::ReasonFollows, "cargo"},
    {"error in {} setup command: ", Meaning::Reason, "setuptools"},
    {"==> ERROR: A failure occurred", Meaning::Failure, "makepkg"},
    {"{}error LNK1120", Meaning::Failure},
    {"{}error MSB3721", Meaning::Failure, "MSBuild"},
    {"{}error MSB8066", Meaning::Failure, "MSBuild"},
    {"{}error MSB3073", Meaning::Failure, "MSBuild"},
    {"{}error MSB6006", Meaning::Failure, "MSBuild"},
    {"Error{}MSB3721", Meaning::Failure, "MSBuild"},
    {"{}error MSB", Meaning::Reason, "MSBuild"},
    {"Build FAILED", Meaning::Failure, "MSBuild"},
    {"{}-- FAILED.", Meaning::Failure, "MSBuild"},
    {"{}NMAKE : fatal error", Meaning::Failure, "nmake"},
    {"{}did not complete successfully: exit code", Meaning::Failure, "docker"},
    {"{}returned a non-zero code", Meaning::Failure, "docker"},
    {"{}Process completed with exit code", Meaning::Failure},
    {"{place}: ERROR: {text}", Meaning::Reason, "Meson"},
    {"\"{}\", line {}: catastrophic error: ", Meaning::Reason},
    {"Catastrophic error: ", Meaning::Reason},
    {"error: {text}", Meaning::Reason},
    {"error : {text}", Meaning::Reason},
    {"{}: error : {text}", Meaning::Reason},
    {"{}: error  : {text}", Meaning::Reason},
    {"Error: {text}", Meaning::Reason},
    {"{}: Error: ", Meaning::Reason},
    {"ERROR: {text}", Meaning::Reason},
    {"fatal error: {text}", Meaning::Reason},
    {"{}: error: ", Meaning::Reason},
    {"{}: fatal error", Meaning::Reason},
    {"{}.py:{}Warning: ", Meaning::Harmless},
    {"{}sh: warning: ", Meaning::Harmless},
    {"{}sh: no job control", Meaning::Harmless},
    {"{}sh: cannot set terminal", Meaning::Harmless},
    {"{}bash: ", Meaning::Reason},
    {"{}: not found", Meaning::Reason},
    {"{}: Command not found", Meaning::Reason},
    {"{}identifier \"{}\" is undefined", Meaning::Reason},
    {"gcc: No such file or directory", Meaning::Reason},
    {"{}Assertion `{}' failed", Meaning::Reason},
    {"{}: command not found", Meaning::Reason},
    {"{}is not recognized as an internal or external command", Meaning::Reason},
    {"{}error while loading shared libraries", Meaning::Reason},
    {"{}symbol lookup error", Meaning::Reason},
    {"{}Segmentation fault", Meaning::Reason},
    {"{}(core dumped)", Meaning::Failure},
    {"terminate called after throwing", Meaning::ReasonFollows},
    {"{}CUDA error", Meaning::Reason},
    {"{}CUDA Error", Meaning::Reason},
    {"{}CUDA_ERROR_", Meaning::Reason},
    {"{}GPUassert: ", Meaning::Reason},
    {"fatal: {text}", Meaning::Reason},
    {"Illegal instruction", Meaning::Reason},
};
} // namespace

bool isPythonException(string_view text) {
  const string_view name = before(text, ":");
  const bool isName = std::all_of(name.begin(), name.end(), [](char c) { return isIdentifierChar(c) || c == '.'; });
  return isName && endsWithAny(name, {"Error", "Exception"}) && !isOneOf(name, {"Error", "Exception"}) && name != text;
}

/// `-- Looking for x: not found` is CMake's progress, and `#` starts a comment or one of nvcc's steps.
bool isProgress(string_view text) {
  if (text.starts_with("-- "))
    return !startsWithAny(text, {"-- Configuring incomplete", "-- The CUDA compiler identification is unknown"});
  return startsWithAny(text, {"#", "checking ", "Checking "}) ||
         containsAny(text, {"%] ", "Entering directory ", "Leaving directory "});
}

static constexpr string_view wordsOfFailure[] = {
    "error",  "errors",    "failed",     "failure",   "fatal",        "cannot", "can't",   "could not", "couldn't",
    "unable", "undefined", "unresolved", "not found", "no such file", "denied", "aborted", "killed",    "exception"};

Words signsOfFailureLines() {
  Words signs = {string(tracebackStart)};
  for (const LineKind &kind : lineKinds)
    signs.emplace_back(longestLiteralOf(kind.pattern));
  for (const string_view word : wordsOfFailure)
    append(signs, {string(word), toUpper(word.substr(0, 1)).append(word.substr(1)), toUpper(word)});
  return signs;
}

static bool mayHoldFailure(string_view line) {
  static const PhraseSet signs(signsOfFailureLines());
  return signs.isAnyIn(line);
}

optional<FailureLine> readFailureLine(string_view text, bool endsTraceback) {
  optional<FailureLine> exception;
  if (endsTraceback || isPythonException(text))
    exception = {text.ends_with(':') ? Meaning::ReasonFollows : Meaning::Reason, string(text), "Python", {}, true};
  if (!mayHoldFailure(text))
    return exception;
  for (const LineKind &kind : lineKinds) {
    const optional<Fields> fields = scanFields(text, {kind.pattern});
    if (!fields || (exception && kind.meaning == Meaning::Reason))
      continue;
    const string stated = (*fields)["text"];
    return FailureLine{kind.meaning, stated.empty() ? string(text) : stated, kind.program,
                       parseLocation((*fields)["place"]), exception || !kind.pattern.starts_with('{')};
  }
  return exception;
}

/// As a word of a sentence, and not as a part of a path, a flag or a call.
static bool saysWord(string_view text, string_view word) {
  for (size_t at = findWord(text, word); at != npos; at = findWord(text, word, at + 1)) {
    const string_view lead = text.substr(0, at), tail = text.substr(at + word.size());
    const bool isCall = tail.starts_with('(') && !(tail.size() > 1 && isDigit(tail[1]) && tail[1] != '0');
    const bool isInName = endsWithAny(lead, {"/", "\\", "-", ".", "=", "::", "#"}) || isCall ||
                          startsWithAny(tail, {"/", "\\", "-", "="}) ||
                          (tail.size() > 1 && tail[0] == '.' && isIdentifierChar(tail[1]));
    const bool isDenied = lead == "0 " || endsWithAny(lead, {" 0 ", "no ", "without "}) || trim(tail) == ": 0";
    string_view value = trimLeft(tail.substr(tail.starts_with(':') ? 1 : 0));
    const bool isMeasure = consumeNumber(value) && value.size() > 1 && value[0] == '.' && isDigit(value[1]);
    if (!isInName && !isDenied && !isMeasure)
      return true;
  }
  return false;
}

static bool saysAny(string_view text, std::span<const string_view> words) {
  const string lower = toLower(text);
  if (containsAny(lower, {"warn", "note: ", "help: ", " said: ", "skipping", "falling back", "optional"}))
    return false;
  return std::ranges::any_of(words, [&](string_view word) { return saysWord(lower, word); });
}

bool soundsLikeFailure(string_view text) { return mayHoldFailure(text) && saysAny(text, wordsOfFailure); }

bool soundsLikeRefusal(string_view text) {
  static constexpr string_view words[] = {"not",     "missing",  "unsupported", "unavailable",
                                          "invalid", "mismatch", "requires"};
  return saysAny(text, words);
}

bool reportsSuccess(string_view text) {
  static const PhraseSet signs({"Successfully installed", "Successfully built", "Build succeeded", "Finished `",
                                "Finished release", "Finished dev", "[100%] Built target",
                                "-- Build files have been written", "passed, 0 tests failed", "[  PASSED  ]",
                                " naming to ", "Executing transaction: done"});
  return signs.isAnyIn(text);
}

} // namespace nvplus
