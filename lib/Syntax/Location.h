#pragma once

#include "Support/Text.h"

namespace nvplus {

struct Location {
  string file;
  unsigned line = 0;
  unsigned column = 0;

  bool operator==(const Location &) const = default;
  bool isKnown() const { return !file.empty() && line != 0; }
  bool isSameLine(const Location &other) const { return line == other.line && file == other.file; }
};

} // namespace nvplus
