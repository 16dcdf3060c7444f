#include "Parse/FailureReader.h"

#include "Parse/Headline.h"
#include "Parse/NvccTrace.h"
#include "Support/Pattern.h"

#include <utility>

namespace nvplus {

namespace {
enum class Meaning {
  Harmless,
  Reason,
  ReasonFollows, ///< on the next lines
  Failure,       ///< comes after the output of what failed
  EarlyFailure,  ///< comes before it
};

struct LineKind {
  /// A template for the line. `{text}` is its message, if that is not all of it, and `{place}` a file and line.
  string_view pattern;
  Meaning meaning;
  string_view program;
};

// The first row that fits decides, so the general ones come last.
constexpr LineKind lineKinds[] = {
    {"ERROR: pip's dependency resolver does not currently", Meaning::Harmless},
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
    {"{}error MSB", Meaning::Reason, "MSBuild"},
    {"Build FAILED", Meaning::Failure, "MSBuild"},
    {"{}-- FAILED.", Meaning::Failure, "MSBuild"},
    {"{}NMAKE : fatal error", Meaning::Failure, "nmake"},
    {"{}did not complete successfully: exit code", Meaning::Failure, "docker"},
    {"{}Process completed with exit code", Meaning::Failure},
    {"{place}: ERROR: {text}", Meaning::Reason, "Meson"},
    {"\"{}\", line {}: catastrophic error: ", Meaning::Reason},
    {"error: {text}", Meaning::Reason},
    {"error : {text}", Meaning::Reason},
    {"Error: {text}", Meaning::Reason},
    {"{}: Error: ", Meaning::Reason},
    {"ERROR: {text}", Meaning::Reason},
    {"fatal error: {text}", Meaning::Reason},
    {"{}: error: ", Meaning::Reason},
    {"{}: fatal error", Meaning::Reason},
    {"{}.py:{}Warning: ", Meaning::Harmless},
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
};

size_t indentOf(string_view line) { return line.size() - trimLeft(line).size(); }

/// `ValueError: text`, or `torch.OutOfMemoryError`.
bool isPythonException(string_view text) {
  const string_view name = before(text, ":");
  const bool isName = std::all_of(name.begin(), name.end(), [](char c) { return isIdentifierChar(c) || c == '.'; });
  return isName && endsWithAny(name, {"Error", "Exception"}) && !isOneOf(name, {"Error", "Exception"}) && name != text;
}

/// `-- Looking for x: not found` is CMake's progress, and `#` starts a comment or one of nvcc's steps.
bool isProgress(string_view text) {
  if (text.starts_with("-- "))
    return !startsWithAny(text, {"-- Configuring incomplete", "-- The CUDA compiler identification is unknown"});
  return startsWithAny(text, {"#", "checking ", "Checking "}) || containsAny(text, {"%] ", "ing directory "});
}

constexpr string_view tracebackStart = "Traceback (most recent call last):";

Message messageOf(string_view text, string_view program) {
  if (!program.empty())
    consume(text, "error: ");
  return {.tool = Tool::Program, .severity = Severity::Error, .text = string(text), .program = string(program)};
}
} // namespace

void FailureReader::feed(string_view line) {
  const string_view text = trim(line);
  if (continueTraceback(line))
    return;
  if (isKnownReason_(text)) {
    noteReason();
    tracebackIndent_.reset();
    return takeReason(messageOf(text, ""), line);
  }
  if (continuePending(line) || isProgress(text))
    return;

  const bool endsTraceback = std::exchange(tracebackIndent_, std::nullopt).has_value();
  Meaning meaning = Meaning::Harmless;
  Message message = messageOf(text, "Python");
  if (endsTraceback || isPythonException(text))
    meaning = text.ends_with(':') ? Meaning::ReasonFollows : Meaning::Reason;
  for (const LineKind &kind : lineKinds) {
    const optional<Fields> fields = scanFields(text, {kind.pattern});
    if (!fields || (meaning != Meaning::Harmless && kind.meaning == Meaning::Reason))
      continue;
    meaning = kind.meaning;
    message = messageOf((*fields)["text"].empty() ? string(text) : (*fields)["text"], kind.program);
    if (const Location place = parseLocation((*fields)["place"]); place.isKnown())
      message.location = place;
    break;
  }

  message.raw = string(line) + "\n";
  if (meaning == Meaning::Reason) {
    takeReason(std::move(message), line);
  } else if (meaning == Meaning::ReasonFollows) {
    pending_ = std::move(message);
    pendingIndent_ = indentOf(line);
  } else if (meaning == Meaning::Harmless) {
    remember(line);
  } else {
    takeFailure(std::move(message), meaning == Meaning::Failure);
  }
}

/// Takes the frames of a Python traceback. The line after them names the exception.
bool FailureReader::continueTraceback(string_view line) {
  const string_view text = trim(line);
  if (text == tracebackStart) {
    finish();
    tracebackIndent_ = indentOf(line);
    // What a failed command printed comes before the traceback of the script that ran it.
    takeFailure(messageOf(text, "Python"), !recent_.empty());
    return true;
  }
  if (!tracebackIndent_)
    return false;
  // Forums take the indentation off.
  const bool followsFrame = !recent_.empty() && recent_.back().starts_with("File \"") && !isPythonException(text);
  const bool isFrame = indentOf(line) > *tracebackIndent_ || text.starts_with("File \"") || followsFrame;
  if (isFrame)
    remember(line);
  return isFrame;
}

bool FailureReader::continuePending(string_view line) {
  constexpr size_t mostDetails = 5;
  if (!pending_)
    return false;
  const bool isFirst = pending_->details.empty();
  if (!isFirst && (indentOf(line) <= pendingIndent_ || pending_->program != "CMake")) {
    finish();
    return false;
  }
  if (pending_->details.size() <= mostDetails && !isTraceLine(trim(line))) {
    pending_->details.emplace_back(trim(line));
    pending_->raw.append(line).append("\n");
  }
  return true;
}

void FailureReader::finish() {
  if (!pending_)
    return;
  Message message = std::move(*std::exchange(pending_, std::nullopt));
  if (!message.details.empty()) {
    const string lead = message.program == "CMake" ? "" : message.text + " ";
    message.text = lead + message.details.front();
    message.details.erase(message.details.begin());
  }
  sink_(std::move(message));
}

void FailureReader::noteReason() {
  if (pending_)
    takeFailure(std::move(*std::exchange(pending_, std::nullopt)), false);
}

void FailureReader::noteSummary(const Message &summary) {
  if (!summary.isError() && !containsAny(summary.text, {"error", "terminated"}))
    return;
  Message failure = summary;
  failure.severity = Severity::Error;
  failure.isSummary = false;
  takeFailure(std::move(failure), true);
}

void FailureReader::takeReason(Message message, string_view line) {
  message.raw = string(line) + "\n";
  sink_(std::move(message));
}

void FailureReader::takeFailure(Message message, bool followsItsReason) {
  if (message.raw.empty())
    message.raw = message.text + "\n";
  if (!failure_ || failure_->text == tracebackStart)
    failure_ = std::move(message);
  if (followsItsReason && !linesBeforeFailure_)
    linesBeforeFailure_.emplace(recent_.begin(), recent_.end());
}

void FailureReader::remember(string_view line) {
  constexpr size_t mostLines = 3;
  recent_.emplace_back(trim(line));
  if (recent_.size() > mostLines)
    recent_.pop_front();
}

optional<Message> FailureReader::failure() const {
  optional<Message> message = failure_;
  if (!message)
    return {};
  for (const string &line : linesBeforeFailure_.value_or(Words(recent_.begin(), recent_.end()))) {
    const string_view lead = message->notes.empty() ? "no known reason is in the log; near this it has" : "and then";
    message->notes.push_back({{}, fmt::format("{}: {}", lead, line)});
  }
  return message;
}

} // namespace nvplus
