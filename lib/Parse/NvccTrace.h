// The lines that nvcc prints for `-v` and `--dryrun`: first its variables, and then its steps.
#pragma once

#include "Support/Text.h"

#include <map>

namespace nvplus {

bool isTraceLine(string_view line);

struct NvccTrace {
  /// What nvcc says by itself, before any step.
  string remarks;
  std::map<string, string> variables;
  /// As nvcc would hand them to a shell.
  Words steps;
  /// There is other text among the steps, as when a flag holds a line break.
  bool hasStrayLines = false;

  static NvccTrace read(string_view output);
  /// The program and its arguments. Nothing if a shell would do more than remove quotes and put in quoted variables.
  optional<Words> wordsOf(string_view step) const;
};

} // namespace nvplus
