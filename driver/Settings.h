// Our own options and variables.
#pragma once

#include "Render/Reporter.h"
#include "Repairs/Repair.h"
#include "Setup/ToolkitChoice.h"
#include "Support/UsageError.h"

namespace nvplus {

/// Throws a UsageError there.
void refuseOnWindows(string_view feature);

struct Settings {
  enum Choice { Auto, Always, Never };

  string nvcc, hostCompiler, output, launcher;
  Format format = Format::Text;
  Choice colour = Auto, threads = Auto, slim = Auto;
  Words disabled;
  bool plan = false, verify = true, backport = false, gpuCheck = true, install = false;
  bool isThorough = false, legacy = false, native = false;
  bool fingerprint = false, help = false, version = false;
  /// The options that were given, for the compiles that `run` leads to.
  std::map<string, string> givenAsVariables;

  /// Whether the compiler's bytes are all that is wanted.
  bool isRaw() const { return format == Format::Raw && output.empty(); }

  static Settings fromEnvironment();
  /// Each of these applies our options, and gives back the rest.
  Invocation takeFrom(const Invocation &invocation);
  Words takeFrom(Words words);
  /// What they, and a pin, ask of a plan.
  Request request(const optional<Pin> &pin = {}) const;

private:
  void apply(string_view name, optional<string_view> value, const string &spelling);
  bool applyWord(const string &word);
};

/// The help on a subcommand, or on all of them for an empty name. Throws a UsageError for an unknown one.
string helpOn(string_view subcommand);
/// Answers `--plus-help` and `--plus-version`, if one was given.
bool answerAboutOurselves(const Settings &settings);

} // namespace nvplus
