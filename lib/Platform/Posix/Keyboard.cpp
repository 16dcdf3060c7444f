#include "Platform/Posix/Keyboard.h"

#include "Platform/Posix/Spawn.h"

#include <array>
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>

namespace nvplus {

static bool isInForeground() { return tcgetpgrp(standardError) == getpgrp(); }

Keyboard::Keyboard(int terminal) : terminal_(terminal) {
  termios real = {};
  realTerminalAddsReturns_ = tcgetattr(standardError, &real) == 0 && (real.c_oflag & OPOST);
  tcgetattr(terminal_, &modes_);
}

// A program may have copied the pseudo-terminal's modes to the real one, and those lack this.
Keyboard::~Keyboard() {
  termios real = {};
  if (!realTerminalAddsReturns_ || !isInForeground() || tcgetattr(standardError, &real) != 0 || (real.c_oflag & OPOST))
    return;
  real.c_oflag |= OPOST;
  tcsetattr(standardError, TCSADRAIN, &real);
}

static bool areSame(const termios &a, const termios &b) {
  return a.c_iflag == b.c_iflag && a.c_oflag == b.c_oflag && a.c_lflag == b.c_lflag &&
         std::ranges::equal(a.c_cc, b.c_cc);
}

/// Most programs read their stdin, but a pager opens the terminal of its stderr. While a process waits in `read`, the
/// kernel refuses others even a read of no bytes.
bool Keyboard::isAwaitedOnPseudoTerminal() const {
  const OwnedDescriptor theirs{ioctl(terminal_, TIOCGPTPEER, O_RDONLY | O_NOCTTY | O_NONBLOCK | O_CLOEXEC)};
  char nothing = 0;
  return read(theirs.number, &nothing, 0) < 0 && errno == EAGAIN;
}

void Keyboard::follow() {
  termios wanted = {}, real = {};
  if (!isInForeground() || tcgetattr(terminal_, &wanted) != 0 || tcgetattr(standardError, &real) != 0)
    return;
  if (!areSame(wanted, modes_)) {
    modes_ = wanted;
    wanted.c_oflag |= real.c_oflag & OPOST; // that is left to the real terminal
    tcsetattr(standardError, TCSADRAIN, &wanted);
  }
  pollfd typed = {standardError, POLLIN, 0};
  if (poll(&typed, 1, 0) <= 0 || !isAwaitedOnPseudoTerminal())
    return;
  std::array<char, 256> keys = {};
  if (const ssize_t count = read(standardError, keys.data(), keys.size()); count > 0)
    writeBytes(terminal_, {keys.data(), static_cast<size_t>(count)});
}

} // namespace nvplus
