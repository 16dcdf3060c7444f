// A full-screen program sets the modes of the terminal that it writes to, and under `run` that is our pseudo-terminal.
// So that it gets single keys, the real terminal has to follow.
#pragma once

#include "Platform/Streams.h"

#include <termios.h>

namespace nvplus {

class Keyboard {
public:
  /// Takes our side of the pseudo-terminal, which has the real one's modes.
  explicit Keyboard(int terminal);
  ~Keyboard();

  /// No event tells of new modes, so this is to be called often.
  void follow();

private:
  bool isAwaitedOnPseudoTerminal() const;

  int terminal_;
  termios modes_ = {};
  bool realTerminalAddsReturns_ = false;
};

} // namespace nvplus
