// Lets us read what a command writes to stderr, while it still gets there at once and unchanged.
#pragma once

#include "Platform/Posix/Keyboard.h"
#include "Platform/Posix/Spawn.h"

#include <poll.h>

namespace nvplus {

/// The command writes to a pipe, or to a pseudo-terminal if our stderr is a terminal. Where stdout goes to the same
/// place it takes the same way, which keeps the two in order. If no channel can be made, the command has our streams.
class Relay {
public:
  explicit Relay(OutputSink watcher);
  ~Relay();
  Relay(const Relay &) = delete;
  Relay &operator=(const Relay &) = delete;

  Redirections redirections() const;
  /// For when the command has started.
  void leaveToCommand();
  /// What to wait for: output, or room for it. A wait in `write` would keep us from passing signals on.
  pollfd awaited() const;
  /// In milliseconds, until `followTerminal` is due; -1 if it never is.
  int longestWait() const { return keyboard_ ? 20 : -1; }
  /// Keeps the two terminals' sizes and modes alike.
  void followTerminal();
  /// As much as there is room for at once.
  void passOn();
  /// Passes on what is waiting. If processes in the background still write, or there is no room and we may not wait for
  /// it, `cat` goes on after our end.
  void finish(bool mayWait);

private:
  void openTerminal();

  OutputSink watcher_;
  int source_ = -1, commandsEnd_ = -1;
  optional<Keyboard> keyboard_;
};

} // namespace nvplus
