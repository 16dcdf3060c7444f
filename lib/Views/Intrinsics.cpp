#include "Views/Intrinsics.h"

#include "Platform/Files.h"
#include "Syntax/Scanner.h"
#include "Views/Carrier.h"

#include <utility>

namespace nvplus {

bool isIntrinsicsHeader(string_view path) {
  const string_view name = fileName(path);
  return (name.ends_with("intrin.h") ||
          isOneOf(name, {"arm_neon.h", "arm_fp16.h", "arm_bf16.h", "arm_sve.h", "arm_acle.h"})) &&
         containsAny(path, {"/gcc/", "/gcc-cross/", "/clang/"});
}

namespace {
/// A stretch of preprocessed text that comes from intrinsics headers, or one that does not.
struct Region {
  string_view text;
  bool isIntrinsics = false;
};
} // namespace

static void replaceWord(string &text, string_view word, string_view replacement) {
  for (size_t at = findWord(text, word); at != npos; at = findWord(text, word, at + replacement.size()))
    text.replace(at, word.size(), replacement);
}

static string declarationOf(string statement, bool wasDefinition, const Names &rejected) {
  // An inline function without a body would draw a warning wherever it is used.
  if (wasDefinition) {
    for (const string_view specifier : {"static", "inline", "__inline", "__inline__"})
      replaceWord(statement, specifier, "");
    for (const string_view attribute : {"__always_inline__", "always_inline", "__gnu_inline__", "__artificial__"})
      replaceWord(statement, attribute, "__unused__");
  }
  for (const string_view scalar : {"_Float16", "__fp16", "__bf16"})
    if (rejected.contains(scalar) && contains(statement, scalar)) {
      replaceWord(statement, "_Complex", "");
      if (contains(statement, "vector_size"))
        replaceWord(statement, scalar, laneStandIn(scalar));
    }
  return statement + ";";
}

/// Turns function definitions into declarations, and leaves every line where it is. The pragmas are gcc's, and go.
static string withoutBodies(string_view text, const Names &rejected) {
  string output, statement;
  Scanner scanner(text);
  Lexeme previous;
  size_t done = 0;
  int bodyDepth = 0;
  for (Lexeme lexeme = scanner.next(); lexeme.kind != Lexeme::End; lexeme = scanner.next()) {
    statement += text.substr(done, lexeme.offset - done);
    done = lexeme.end();
    if (lexeme.kind == Lexeme::Marker)
      statement += lexeme.text;
    if (!lexeme.isCode())
      continue;
    const bool isInBody = bodyDepth > 0 || (lexeme.is('{') && previous.is(')'));
    if (isInBody)
      bodyDepth += lexeme.is('{') - lexeme.is('}');
    if (isInBody ? bodyDepth == 0 : lexeme.is(';'))
      output += declarationOf(std::exchange(statement, ""), isInBody, rejected);
    else if (!isInBody)
      statement += lexeme.text;
    previous = lexeme;
  }
  return output.append(statement).append(text.substr(done));
}

static string flatLine(string_view line) {
  const optional<LineMarker> marker = LineMarker::parse(line);
  return (marker ? marker->flat() : string(line)) + "\n";
}

static vector<Region> splitIntoRegions(string_view text) {
  vector<Region> regions;
  size_t start = 0;
  bool inIntrinsics = false;
  for (const string_view line : splitLines(text))
    if (const auto marker = LineMarker::parse(line); marker && isIntrinsicsHeader(marker->file) != inIntrinsics) {
      const auto at = static_cast<size_t>(line.data() - text.data());
      regions.push_back({text.substr(start, at - start), inIntrinsics});
      start = at;
      inIntrinsics = !inIntrinsics;
    }
  regions.push_back({text.substr(start), inIntrinsics});
  return regions;
}

/// Adds the names that could be builtins, or be declared by a pragma.
static void collectNames(string_view text, Names &names) {
  Scanner scanner(text);
  for (Lexeme lexeme = scanner.next(); lexeme.kind != Lexeme::End; lexeme = scanner.next()) {
    if (lexeme.kind != Lexeme::Name)
      continue;
    const string_view name = lexeme.text;
    const bool isVectorCall = startsWithAny(name, {"sv", "v"}) && trimLeft(text.substr(lexeme.end())).starts_with('(');
    if (isVectorCall || name.ends_with("_t") ||
        startsWithAny(name, {"__builtin_", "_Float", "__fp", "__bf", "__mfp", "SV_"}))
      names.emplace(name);
  }
}

static string realTextOf(string_view region, string_view standIns) {
  string text = flatLine(before(region, "\n")).append(standIns);
  for (const string_view line : splitLines(region))
    text += flatLine(line);
  return text;
}

string hideIntrinsics(string_view preprocessed, const Names &rejected, bool carryOriginal) {
  const vector<Region> regions = splitIntoRegions(preprocessed);
  if (regions.size() == 1)
    return string(preprocessed);
  vector<string> stubs;
  Names used, declared;
  for (const Region &region : regions) {
    stubs.push_back(region.isIntrinsics ? withoutBodies(after(region.text, "\n"), rejected) : "");
    collectNames(region.isIntrinsics ? stubs.back() : region.text, region.isIntrinsics ? declared : used);
  }
  used.insert(declared.begin(), declared.end());

  string output;
  StandIns pending = standInsForBuiltins(rejected, used);
  for (size_t index = 0; index < regions.size(); ++index) {
    const string_view text = regions[index].text, marker = before(text, "\n");
    if (!regions[index].isIntrinsics) {
      output += text;
      continue;
    }
    const StandIns standIns = std::exchange(pending, {});
    string fromPragmas;
    for (const string_view header : {"arm_neon.h", "arm_sve.h"})
      if (contains(text, fmt::format("#pragma GCC aarch64 \"{}\"", header)))
        fromPragmas += standInsForPragma(header, used, declared);
    output += fmt::format("{}\n{}", marker, startOfCarried(carryOriginal ? realTextOf(text, standIns.forHost) : ""));
    output += fmt::format("extern \"C++\" {{ {}{} }}\n", standIns.forFrontEnd, fromPragmas);
    output += flatLine(marker) + stubs[index] + endOfCarried();
  }
  return output;
}

} // namespace nvplus
