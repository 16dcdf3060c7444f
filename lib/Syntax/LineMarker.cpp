#include "Syntax/LineMarker.h"

#include <set>

namespace nvplus {

optional<LineMarker> LineMarker::parse(string_view text) {
  const optional<unsigned> line = consume(text, "# ") ? consumeNumber(text) : std::nullopt;
  if (!line)
    return {};
  if (!consume(text, " \""))
    return LineMarker{*line};
  const string_view flags = afterLast(text, "\"");
  return LineMarker{.line = *line,
                    .file = text.substr(0, text.rfind('"')),
                    .entersFile = flags.starts_with(" 1"),
                    .leavesFile = flags.starts_with(" 2"),
                    .isSystemHeader = contains(flags, "3")};
}

string LineMarker::path() const { return replaceAll(replaceAll(file, "\\\"", "\""), "\\\\", "\\"); }

string LineMarker::flat() const {
  if (file.empty())
    return fmt::format("# {}", line);
  return fmt::format("# {} \"{}\"{}", line, file, isSystemHeader ? " 3" : "");
}

vector<LineMarker> filesMarkedIn(string_view preprocessed) {
  vector<LineMarker> markers;
  std::set<string_view> seen;
  for (size_t at = 0; at != npos; at = preprocessed.find("\n# 1 \"", at + 1)) {
    const optional<LineMarker> marker = LineMarker::parse(before(trimLeft(preprocessed.substr(at)), "\n"));
    if (marker && seen.insert(marker->file).second)
      markers.push_back(*marker);
  }
  return markers;
}

} // namespace nvplus
