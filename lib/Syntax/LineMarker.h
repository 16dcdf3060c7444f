// The lines by which a preprocessor says where its output comes from: `# 12 "file" 1 3`.
#pragma once

#include "Support/Text.h"

namespace nvplus {

struct LineMarker {
  unsigned line = 0;
  string_view file; ///< in gcc's quoting; empty if the marker gives a line alone
  bool entersFile = false, leavesFile = false, isSystemHeader = false;

  /// Nothing for any other line.
  static optional<LineMarker> parse(string_view text);
  string path() const;
  /// As a line that neither enters nor leaves a file, and so can stand anywhere.
  string flat() const;
};

/// The files whose first line is marked, each once and in order. It is quick, since it reads no other line.
vector<LineMarker> filesMarkedIn(string_view preprocessed);

} // namespace nvplus
