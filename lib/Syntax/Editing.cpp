#include "Syntax/Editing.h"

#include "Syntax/LineMarker.h"

#include <tuple>

namespace nvplus {

string withEdits(string_view bytes, vector<Replacement> edits) {
  string_view text = bytes;
  consume(text, "\xEF\xBB\xBF");
  const vector<string_view> lines = splitLines(text);
  const string_view lineBreak = !lines.empty() && text.substr(lines[0].size()).starts_with('\r') ? "\r\n" : "\n";
  // From the end, so that the places of the others still hold. Where two meet, what is inserted comes first.
  std::stable_sort(edits.begin(), edits.end(), [](const Replacement &a, const Replacement &b) {
    return std::tie(a.start.line, a.start.column, a.length) > std::tie(b.start.line, b.start.column, b.length);
  });
  string result(bytes);
  for (const Replacement &edit : edits) {
    if (edit.start.line == 0 || edit.start.line > lines.size())
      continue;
    const string_view line = lines[edit.start.line - 1],
                      rest = line.substr(offsetOfCodePoint(line, edit.start.column - 1));
    result.replace(static_cast<size_t>(rest.data() - bytes.data()), offsetOfCodePoint(rest, edit.length),
                   replaceAll(edit.text, "\n", lineBreak));
  }
  return result;
}

string spliced(string_view text, vector<Splice> splices) {
  std::stable_sort(splices.begin(), splices.end(), [](const Splice &a, const Splice &b) { return a.begin < b.begin; });
  string result;
  result.reserve(text.size());
  size_t done = 0;
  for (const Splice &splice : splices) {
    if (splice.begin < done)
      continue;
    result.append(text.substr(done, splice.begin - done)).append(splice.text);
    done = splice.end;
  }
  return result.append(text.substr(done));
}

Splice blanked(string_view text, size_t begin, size_t end, string lead) {
  string_view rest = text.substr(begin, end - begin);
  while (contains(rest, "\n")) {
    rest = after(rest, "\n");
    const string_view line = before(rest, "\n");
    lead.append("\n").append(LineMarker::parse(line) ? line : "");
  }
  return {begin, end, lead};
}

} // namespace nvplus
