// The ways in which the engine starts processes. A unit test overrides them with a script.
#pragma once

#include "Platform/Child.h"

namespace nvplus {

using Deadline = std::chrono::steady_clock::time_point;

/// A command that has run beside others.
struct EndedJob {
  size_t label = 0;
  Exit exit;
  string output, errors;
};

class Processes {
public:
  virtual ~Processes() = default;

  virtual Exit run(const Command &command, const Child::Streams &streams, const OutputSink &sink) {
    return Child(command, streams).finish(sink);
  }
  virtual vector<Captured> capture(vector<Command> commands, Duration limit) {
    return captureTogether(std::move(commands), limit);
  }

  /// A job has our stdin, and what it prints is kept in memory. Throws std::system_error if it cannot be started.
  virtual void startJob(size_t label, const Command &command);
  /// The next one to end, or only `timedOut`. Throws Interrupted after a signal.
  virtual EndedJob awaitJob(optional<Deadline> deadline);
  virtual void killJobs();

private:
  struct Job;
  vector<std::shared_ptr<Job>> jobs_;
};

} // namespace nvplus
