#include "Platform/Foreground.h"
#include "Platform/Posix/Relay.h"
#include "Platform/Posix/Signals.h"
#include "Platform/Streams.h"

#include <array>
#include <csignal>
#include <poll.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <utility>

namespace nvplus {

namespace {
/// While it lasts, every signal for us is the command's.
class SignalForwarder {
public:
  SignalForwarder();
  ~SignalForwarder();

  int descriptor() const { return signals_.number; }
  void passOn(int process);
  /// After Ctrl-Z we stop as well, so that the shell gets its terminal back.
  void followStop(bool hasCommandStopped);

private:
  OwnedDescriptor signals_{-1};
  int stopSignal_ = 0;
};
} // namespace

SignalForwarder::SignalForwarder() {
  sigset_t all;
  sigfillset(&all);
  blockSignals(true);
  signals_.number = signalfd(-1, &all, SFD_CLOEXEC | SFD_NONBLOCK);
}

SignalForwarder::~SignalForwarder() {
  // One that came with the command's end, as Ctrl-C does, has had its effect.
  for (signalfd_siginfo late = {}; read(signals_.number, &late, sizeof late) > 0;)
    continue;
  blockSignals(false);
}

void SignalForwarder::passOn(int process) {
  for (signalfd_siginfo info = {}; read(signals_.number, &info, sizeof info) > 0;) {
    const int signal = static_cast<int>(info.ssi_signo);
    if (signal == SIGTSTP || signal == SIGTTIN || signal == SIGTTOU)
      stopSignal_ = signal;
    const bool isAboutUs = signal == SIGCHLD || info.ssi_pid == static_cast<unsigned>(getpid());
    // A terminal tells the whole group, except of a hang-up. An alarm that we have inherited comes from the kernel too.
    const bool hasHeard = info.ssi_code == SI_KERNEL && signal != SIGHUP && signal != SIGALRM;
    if (!isAboutUs && !hasHeard)
      kill(process, signal);
  }
}

void SignalForwarder::followStop(bool hasCommandStopped) {
  if (!hasCommandStopped || !stopSignal_)
    return;
  sigset_t stop;
  sigemptyset(&stop);
  sigaddset(&stop, stopSignal_);
  raise(std::exchange(stopSignal_, 0));
  sigprocmask(SIG_UNBLOCK, &stop, nullptr);
  sigprocmask(SIG_BLOCK, &stop, nullptr);
}

static Exit awaitCommand(int process, SignalForwarder &signals, optional<Relay> &relay) {
  bool isStopped = false;
  for (;;) {
    signals.passOn(process);
    // The build's orphans become our children too.
    int status = 0;
    for (int changed = 0; (changed = waitpid(-1, &status, WNOHANG | WUNTRACED | WCONTINUED)) > 0;) {
      if (changed == process && (WIFEXITED(status) || WIFSIGNALED(status)))
        return exitOf(status);
      if (changed == process)
        isStopped = WIFSTOPPED(status);
    }
    if (relay)
      relay->followTerminal();
    signals.followStop(isStopped);
    std::array<pollfd, 2> sources = {{{signals.descriptor(), POLLIN, 0}, relay ? relay->awaited() : pollfd{-1}}};
    poll(sources.data(), sources.size(), relay ? relay->longestWait() : -1);
    if (relay && sources[1].revents && sources[1].events == POLLIN)
      relay->passOn();
  }
}

Exit runInForeground(const Command &command, const ForegroundStreams &streams) {
  watchSignals();
  optional<SignalForwarder> signals(std::in_place);
  throwIfInterrupted();
  optional<Relay> relay;
  Redirections redirections;
  if (streams.watcher)
    redirections = relay.emplace(streams.watcher).redirections();
  if (streams.keepsStdoutFree)
    redirections.emplace_back(standardOutput, standardError);
  const int process = spawn(command, redirections);
  if (relay)
    relay->leaveToCommand();
  const Exit exit = awaitCommand(process, *signals, relay);
  signals.reset();
  if (relay)
    relay->finish(!exit.signal);
  return exit;
}

} // namespace nvplus
