// Running a part of a failed command again with a change, without writing any of the user's files.
#pragma once

#include "Parse/Message.h"
#include "Repairs/Request.h"

namespace nvplus {

/// Why a compiler is started again. The budget has a share for each.
enum class Purpose { Retry, HostCheck, Fix, Experiment, LookUp, Probe };

struct Trial {
  Change change;
  /// The one input to compile; empty for the whole command.
  string source;
  /// In place of all the command's targets.
  optional<Architecture> onlyTarget;
  /// In place of the command's own, such as `-E`. The text that it writes is kept.
  Words phase;
  Purpose purpose = Purpose::Fix;
  /// With edits, the files that may include an edited one.
  Words userFiles;
};

struct TrialRun {
  bool succeeded = false;
  vector<Message> messages;
  string written;
};

class Trials {
public:
  virtual ~Trials() = default;
  /// Null if it cannot be made, or the budget is spent. No trial runs twice.
  virtual const TrialRun *tryOut(const Trial &trial) = 0;
};

} // namespace nvplus
