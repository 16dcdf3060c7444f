#include "Views/RealText.h"

#include "Platform/Files.h"
#include "Syntax/Scanner.h"
#include "Views/Carrier.h"

#include <map>

namespace nvplus {

/// Macros are listed with `-g3`, and have been expanded already.
static bool isForFrontEndAlone(string_view directive) {
  return startsWithAny(directive, {"#define ", "#undef "}) ||
         startsWithAny(after(directive, "pragma "), {"nv_", "diag_", "hd_warning_disable", "unroll"});
}

string forHostCompile(string_view text, HostWarnings warnings) {
  vector<Splice> splices;
  Scanner scanner(text);
  Lexeme previous, beforePrevious;
  for (Lexeme lexeme = scanner.next(); lexeme.kind != Lexeme::End; lexeme = scanner.next()) {
    const string_view rest = text.substr(lexeme.offset);
    if (lexeme.kind == Lexeme::Marker) {
      LineMarker marker = scanner.marker();
      marker.isSystemHeader |= warnings == HostWarnings::Silenced;
      splices.push_back({lexeme.offset, lexeme.end(), marker.flat()});
    } else if (lexeme.kind == Lexeme::Directive && isForFrontEndAlone(lexeme.text)) {
      splices.push_back({lexeme.offset, lexeme.end()});
    } else if (startsWithAny(rest, {"__attribute__((host))", "__attribute__((device))"})) {
      splices.push_back({lexeme.offset, lexeme.offset + rest.find("))") + 2});
    } else if (lexeme.is('{') && previous.text == "namespace") {
      const bool isInline = beforePrevious.text == "inline";
      splices.push_back({lexeme.offset, lexeme.offset,
                         isInline ? fmt::format(" {}", unnamedNamespaceMark)
                                  : fmt::format(" {0} {{}} using namespace {0}; namespace {0}", unnamedNamespaceMark)});
    }
    if (lexeme.isCode()) {
      beforePrevious = previous;
      previous = lexeme;
    }
  }
  return spliced(text, splices);
}

vector<Splice> carryRealText(const vector<Stretch> &ofView, string_view real, const Words &troubled) {
  std::map<string, string> textAt;
  for (const Stretch &stretch : ofView)
    textAt[stretch.site];
  // The views can reach a header at different includes. One that only gcc reads here goes with the one before.
  string *latest = nullptr;
  for (const Stretch &stretch : findStretches(real, troubled)) {
    if (const auto matched = textAt.find(stretch.site); matched != textAt.end())
      latest = &matched->second;
    if (latest)
      *latest += forHostCompile(real.substr(stretch.begin, stretch.end - stretch.begin));
  }

  vector<Splice> splices;
  for (const Stretch &stretch : ofView) {
    const string &text = textAt[stretch.site];
    const bool isOnlyInView = text.empty() && !contains(real, fmt::format("/{}\" 1", fileName(stretch.marker.file)));
    if (isOnlyInView)
      continue;
    const size_t start = stretch.endOfMarker;
    splices.push_back({start, start, fmt::format("\n{}{}", startOfCarried(text), stretch.marker.flat())});
    splices.push_back({stretch.end, stretch.end, endOfCarried()});
  }
  return splices;
}

} // namespace nvplus
