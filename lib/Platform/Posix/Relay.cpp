#include "Platform/Posix/Relay.h"

#include "Platform/SearchPath.h"
#include "Platform/Streams.h"

#include <array>
#include <climits>
#include <csignal>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>
#include <utility>

namespace nvplus {

static void closeIfOpen(int &descriptor) {
  if (descriptor >= 0)
    close(std::exchange(descriptor, -1));
}

static short eventsOf(int descriptor, short wanted) {
  pollfd state = {descriptor, wanted, 0};
  poll(&state, 1, 0);
  return state.revents;
}

Relay::Relay(OutputSink watcher) : watcher_(std::move(watcher)) {
  std::array<int, 2> ends = {};
  if (isTerminal(standardError)) {
    openTerminal();
  } else if (pipe2(ends.data(), O_CLOEXEC) == 0) {
    source_ = ends[0];
    commandsEnd_ = ends[1];
  }
  if (commandsEnd_ < 0)
    closeIfOpen(source_);
}

Relay::~Relay() {
  closeIfOpen(source_);
  closeIfOpen(commandsEnd_);
}

void Relay::openTerminal() {
  source_ = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
  termios modes = {};
  if (source_ < 0 || unlockpt(source_) != 0 || tcgetattr(standardError, &modes) != 0)
    return;
  commandsEnd_ = ioctl(source_, TIOCGPTPEER, O_RDWR | O_NOCTTY | O_CLOEXEC);
  modes.c_oflag &= ~tcflag_t{OPOST}; // the real terminal adds the carriage returns
  tcsetattr(commandsEnd_, TCSANOW, &modes);
  keyboard_.emplace(source_);
  followTerminal();
}

void Relay::followTerminal() {
  if (!keyboard_ || source_ < 0)
    return;
  keyboard_->follow();
  winsize real = {}, ours = {};
  if (ioctl(standardError, TIOCGWINSZ, &real) != 0 || ioctl(source_, TIOCGWINSZ, &ours) != 0 ||
      (real.ws_row == ours.ws_row && real.ws_col == ours.ws_col))
    return;
  ioctl(source_, TIOCSWINSZ, &real);
  if (commandsEnd_ < 0)
    kill(0, SIGWINCH); // the command may have asked for the size before it was here
}

Redirections Relay::redirections() const {
  struct stat output = {}, error = {};
  if (commandsEnd_ < 0)
    return {};
  const bool areOne = fstat(standardOutput, &output) == 0 && fstat(standardError, &error) == 0 &&
                      output.st_dev == error.st_dev && output.st_ino == error.st_ino;
  if (areOne)
    return {{standardOutput, commandsEnd_}, {standardError, commandsEnd_}};
  return {{standardError, commandsEnd_}};
}

void Relay::leaveToCommand() { closeIfOpen(commandsEnd_); }

pollfd Relay::awaited() const {
  const bool hasRoom = source_ < 0 || eventsOf(standardError, POLLOUT);
  return hasRoom ? pollfd{source_, POLLIN, 0} : pollfd{standardError, POLLOUT, 0};
}

void Relay::passOn() {
  std::array<char, PIPE_BUF> buffer; // NOLINT(*-member-init): filled by read
  const ssize_t count = read(source_, buffer.data(), buffer.size());
  followTerminal();
  // Once our reader has gone, the command is to find that out as it would without us.
  if (count <= 0 || (eventsOf(standardError, 0) & POLLERR))
    return closeIfOpen(source_);
  const string_view bytes(buffer.data(), static_cast<size_t>(count));
  writeBytes(standardError, bytes);
  watcher_(bytes);
}

void Relay::finish(bool mayWait) {
  constexpr int mostReads = 512; // more than any channel holds
  for (int reads = 0; reads < mostReads && source_ >= 0 && eventsOf(source_, POLLIN); ++reads)
    if (mayWait || eventsOf(standardError, POLLOUT))
      passOn();
  followTerminal();
  const string cat = source_ < 0 ? "" : findProgram("cat");
  if (cat.empty())
    return;
  int nothing = open("/dev/null", O_WRONLY | O_CLOEXEC);
  spawn({.words = {cat}, .outlivesUs = true},
        {{standardInput, source_}, {standardOutput, standardError}, {standardError, nothing}});
  closeIfOpen(nothing);
}

} // namespace nvplus
