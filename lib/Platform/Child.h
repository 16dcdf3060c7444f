// Running a program and reading what it prints.
#pragma once

#include "Platform/Command.h"

#include <chrono>
#include <memory>

namespace nvplus {

using Duration = std::chrono::milliseconds;

/// A running program. It is killed if it outlives this object.
class Child {
public:
  struct Streams {
    /// No stdin, and stdout is read along with stderr. Otherwise both are inherited.
    bool isolated = true;
    /// If set, the child gets a copy of our own stderr under this number.
    optional<int> stderrCopy;
    /// If set, its stdout goes to this file.
    string outputFile;
    /// For a user's program, which may take its time over Ctrl-C, or go on and succeed.
    bool ownsTerminal = false;
    /// Compilers on Windows print errors to stdout. There it is read too, from the first line that this accepts.
    std::function<bool(string_view)> startsErrorsOnStdout;
  };

  /// Throws std::system_error if the program cannot be started.
  Child(const Command &command, const Streams &streams);
  ~Child();
  Child(const Child &) = delete;
  Child &operator=(const Child &) = delete;

  /// Reads until the program ends or the time is up. Throws Interrupted after a signal.
  Exit finish(const OutputSink &sink, optional<Duration> limit = {});

private:
  struct Running;
  std::unique_ptr<Running> running_;
};

/// Whatever was found out while this grew may be an accident.
unsigned timeOutsSoFar();

/// Has a compiler write English, which is all that the parser reads, where no build tool counts on its language.
void askForEnglish(Command &command);

struct Captured {
  Exit exit;
  string output;
};

/// Runs a probe in English, and keeps its first 32 MiB of output. A program that cannot be started
/// gives status 127.
Captured capture(Command command, Duration limit = std::chrono::seconds(60));
/// The same for several, which all start at once.
vector<Captured> captureTogether(vector<Command> commands, Duration limit);

} // namespace nvplus
