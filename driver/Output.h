// Where diagnostics go: the console, and the file that `--plus-output` names.
#pragma once

#include "driver/Settings.h"

#include <fstream>

namespace nvplus {

class Output {
public:
  /// In a folder, the file is named after the inputs and a hash of the whole command.
  Output(const Settings &settings, int console, const Words &command, const Words &inputs);
  ~Output();
  Output(const Output &) = delete;
  Output &operator=(const Output &) = delete;

  void add(const Diagnostic &diagnostic);
  /// Leaves lines that are no diagnostic as they are in every format: CMake reads those of the host compiler's `-v`.
  void keepPlainLines() { keepsPlainLines_ = true; }

private:
  int descriptor_;
  bool keepsPlainLines_ = false;
  string path_;
  std::ofstream stream_;
  optional<Reporter> file_, console_;
};

bool wantsColour(const Settings &settings, int descriptor);
/// A line of our own on stderr.
void say(Severity severity, string_view text);

/// Says that there is no such program, and gives the status that a shell would.
Exit reportMissing(const string &program);

} // namespace nvplus
