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
  /// Whether the console is to get the compiler's bytes as they come.
  bool isRaw() const { return isRaw_; }

private:
  int descriptor_;
  bool isRaw_;
  string path_;
  std::ofstream stream_;
  optional<Reporter> file_, console_;
};

bool wantsColour(const Settings &settings, int descriptor);
/// Answers `--plus-help` and `--plus-version`, if one was given.
bool answerAboutOurselves(const Settings &settings);
/// A line of our own on stderr.
void say(Severity severity, string_view text);

} // namespace nvplus
