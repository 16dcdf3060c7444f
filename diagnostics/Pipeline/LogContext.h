// What a log shows of the build that wrote it: its commands, its build system and its toolkit.
#pragma once

#include "Correlate/Context.h"

#include <deque>

namespace nvplus {

class LogContext : public Context {
public:
  /// Takes a line that is no message, and says whether it was a command.
  bool observe(string_view line);
  /// For a path in a message.
  void observePath(string_view path);
  /// The number of the recent command that printed this message; 0 if none fits.
  size_t commandOf(const Message &message);
  /// Whether the latest command is one for this message, which MSBuild prints afterwards.
  bool latestCommandNames(const Message &message) const;

  void turnTo(const Message &message) override;

private:
  struct Recent {
    string line;
    size_t number = 0; ///< among the kept ones, once a message needs it
  };

  std::deque<Recent> recent_;
  Words kept_ = {""};
  size_t keptSize_ = 0, current_ = 0;
  bool isVersionStated_ = false;
};

} // namespace nvplus
