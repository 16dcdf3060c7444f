#include "Targets.h"

#include "Doctor/BinaryChecks.h"
#include "Options/Quoting.h"
#include "Options/SideEffects.h"
#include "Options/Targets.h"
#include "Parse/Parser.h"
#include "Pipeline/LogReader.h"
#include "Render/Json.h"
#include "Render/Lines.h"
#include "Render/Sarif.h"
#include "Rules/Rules.h"
#include "Syntax/Scanner.h"
#include "Views/Carrier.h"
#include "Views/Hiding.h"
#include "Views/Intrinsics.h"
#include "Views/Noinline.h"
#include "Views/RealText.h"

#include <stdexcept>

namespace nvplus {

static void require(bool holds, const char *property) {
  if (!holds)
    throw std::logic_error(property);
}

static bool isJson(const string &text) {
  llvm::Expected<llvm::json::Value> value = llvm::json::parse(text);
  return !llvm::errorToBool(value.takeError());
}

namespace {
/// Has the rules take the input for the user's source as well.
struct SourceContext : Context {
  SourceContext(string_view source) : source(source) {
    kind = Nvcc;
    invocation = Invocation({"-arch=sm_60", "-c", "a.cu"});
    loggedVersion = Version{12, 4};
  }
  string readSource(const string & /*file*/) override { return source; }
  string source;
};
} // namespace

static void fuzzMessages(string_view bytes) {
  vector<Message> messages;
  size_t parsedSize = 0;
  Parser parser([&](Message &&message) {
    parsedSize += message.raw.size();
    messages.push_back(std::move(message));
  });
  for (string_view rest = bytes; !rest.empty();) {
    const string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
    parser.feed(line);
    rest.remove_prefix(line.size());
  }
  parser.flush();
  require(parsedSize == bytes.size(), "every byte is in one message");

  SourceContext context(bytes);
  const vector<Diagnostic> diagnostics = diagnose(messages, context);
  string errorText;
  for (const Diagnostic &diagnostic : diagnostics) {
    errorText += diagnostic.severity == Severity::Error ? diagnostic.original : "";
    require(isJson(renderJson(diagnostic)), "the JSON is valid");
    require(splitLines(renderMsvc(diagnostic)).size() == 1, "a one-line format has one line");
  }
  for (const Message &message : messages)
    require(!message.isError() || message.isSummary || contains(errorText, message.raw), "no error is lost");
  require(isJson(renderSarifRun(diagnostics, "log")), "the SARIF is valid JSON");
}

static string explained(string_view bytes, size_t pieceSize) {
  LogReader reader;
  for (size_t at = 0; at < bytes.size(); at += pieceSize)
    reader.feed(bytes.substr(at, pieceSize));
  string text;
  for (const Diagnostic &diagnostic : reader.finish())
    text += renderText(diagnostic, false);
  return reader.sawBinary() ? "" : text;
}

static void fuzzLog(string_view bytes) {
  const string whole = explained(bytes, 1 << 16);
  require(!contains(whole, "\x1b"), "no escape sequence gets out");
  require(startsWithAny(bytes, {"\xFF\xFE", "\xFE\xFF"}) || whole == explained(bytes, 7),
          "the size of the pieces does not matter");
}

static void fuzzOptions(string_view bytes) {
  const Words parts = split(bytes, '\0');
  const auto reader = [&](const string &path) {
    return path == "f" && !parts.empty() ? optional(parts.back()) : std::nullopt;
  };
  const Invocation invocation(parts, {}, reader);
  require(invocation.edited({}).commandLine() == parts, "an unedited command stays as it is");
  targetsOf(invocation);
  invocation.hostFlags();
  withoutSideEffects(invocation);
  for (const string &part : parts) {
    nearestOption(part);
    require(onWindows || splitCommand(shellQuote(part)) == Words{part}, "a word quoted for sh is read back");
  }
}

static void fuzzSource(string_view bytes) {
  const SourceFile file(split(bytes, '\n'));
  for (const Declaration &declaration : file.declarations())
    require(!declaration.head.empty() && declaration.nameToken, "a declaration has a name");
}

static void fuzzBinary(string_view bytes) {
  checkBinary(readDeviceModules(bytes), {.ceiling = Version{12, 4}, .gpus = {{"GPU", 86}}}, {});
}

static void fuzzIntrinsics(string_view bytes) {
  // Text that has our own marks in it may be refused, or taken for ours.
  const bool hasOurMarks = containsAny(bytes, {"nvcc_plus", "__nv_inited_managed_rt"});
  const string text = respellNoinline(bytes);
  const vector<Stretch> stretches = findStretches(text, {});
  vector<Splice> splices = hideRejected(text, stretches, {{{{"header", 1}}}}, {{"a.h", "header"}});
  append(splices, carryRealText(stretches, text, {}));
  const string view = spliced(text, splices);
  string restored;
  try {
    restored = restoreRealText(view);
  } catch (const std::runtime_error &) {
    require(hasOurMarks, "what is carried can be unpacked");
  }
  if (hasOurMarks)
    return;
  require(restoreRealText(startOfCarried(bytes) + "view\n" + endOfCarried()).starts_with(bytes),
          "what is carried comes back");

  const string isolated = restoreRealText(hideIntrinsics(text, {"__Int8x8_t", "__bf16"}, true));
  Scanner scanner(text);
  for (Lexeme lexeme = scanner.next(); lexeme.kind != Lexeme::End; lexeme = scanner.next())
    if (lexeme.kind == Lexeme::Name && !isOneOf(lexeme.text, {"__attribute__", "host", "device"}))
      require(contains(restored, lexeme.text) && contains(isolated, lexeme.text), "gcc gets every name back");
}

const std::map<string, void (*)(string_view)> &fuzzTargets() {
  static const std::map<string, void (*)(string_view)> targets = {
      {"messages", fuzzMessages}, {"log", fuzzLog},       {"options", fuzzOptions},
      {"source", fuzzSource},     {"binary", fuzzBinary}, {"intrinsics", fuzzIntrinsics}};
  return targets;
}

} // namespace nvplus
