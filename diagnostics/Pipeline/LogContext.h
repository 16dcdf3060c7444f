// What a log shows of the build that wrote it: its commands, its build system and its toolkits.
#pragma once

#include "Correlate/Context.h"

#include <deque>

namespace nvplus {

class LogContext : public Context {
public:
  bool assumesWindows = false;
  /// For the output of a `run`: the version of its toolkit, and the repairs that are switched on.
  optional<Version> versionOfRun;
  Repairs requestedRepairs;

  /// Takes a line that is no message, and says whether it was a command.
  bool observe(string_view line);
  /// A line without any of these needs only to be remembered.
  static Words signsOfUse();
  /// A number for the command and the toolkit that precede this message; 0 if neither is known.
  size_t originOf(const Message &message);
  /// Whether the latest command is one for this message, which MSBuild prints afterwards.
  bool latestCommandNames(const Message &message) const;
  bool hasCommand(size_t origin) const { return !origins_[origin].command.empty(); }
  /// Empty if it is not known.
  string versionOf(size_t origin) const { return origins_[origin].version ? origins_[origin].version->text() : ""; }

  /// Keeps a text for `mentions`, which knows the latest ones.
  void remember(string_view text);
  /// The command that was typed last before the first failure is the one that counts.
  void noteFailure();
  /// For when the log has ended.
  void finish();

  void turnTo(const Message &message) override;
  bool madeRepair(const Repair &repair) override { return repair.isOnRequest && has(requestedRepairs, &repair); }
  bool mentions(string_view text) override;
  string nvccPath() override;
  bool isOnWindows() override;

private:
  struct Origin {
    string command;
    optional<Version> version;

    auto operator<=>(const Origin &) const = default;
  };

  struct Search {
    size_t reached = 0;
    optional<size_t> found;
  };

  const Origin *commandOf(const Message &message);
  void observeVersion(string_view line);

  /// The commands, each with the toolkit that was stated before it.
  std::deque<Origin> recent_;
  size_t commandCount_ = 0;
  /// By the file, and whether the command has to be nvcc's.
  std::map<std::pair<string, bool>, Search> searches_;
  vector<Origin> origins_ = {{}};
  std::map<Origin, size_t> numbers_ = {{{}, 0}};
  size_t keptSize_ = 0;
  string latestText_;
  std::map<string, bool, std::less<>> mentioned_;
  string statedNvcc_;
  optional<size_t> current_;
  optional<Version> statedVersion_;
  const BuildSystem *systemOfLog_ = nullptr;
  string_view installer_;
  bool hasFailed_ = false;
};

} // namespace nvplus
