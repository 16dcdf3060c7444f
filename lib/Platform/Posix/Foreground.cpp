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
  /// After Ctrl-Z we stop as well, so that the shell gets its terminal back. Says whether we have.
  bool followStop(int commandsSignal);
  bool wasToldToEnd() const { return wasToldToEnd_; }

private:
  OwnedDescriptor signals_{-1};
  int stopSignal_ = 0;
  bool wasToldToEnd_ = false;
};
} // namespace

static bool isStopOfJobControl(int signal) { return signal == SIGTSTP || signal == SIGTTIN || signal == SIGTTOU; }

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
    if (isStopOfJobControl(signal))
      stopSignal_ = signal;
    wasToldToEnd_ |= signal == SIGINT || signal == SIGTERM || signal == SIGHUP || signal == SIGQUIT;
    const bool isAboutUs = signal == SIGCHLD || info.ssi_pid == static_cast<unsigned>(getpid());
    // A terminal tells our whole group, except of a hang-up. An inherited alarm comes from the kernel too.
    const bool wasForGroup = info.ssi_code == SI_KERNEL && signal != SIGHUP && signal != SIGALRM;
    const bool hasHeard = wasForGroup && getpgid(process) == getpgrp();
    if (!isAboutUs && !hasHeard)
      kill(process, signal);
  }
}

bool SignalForwarder::followStop(int commandsSignal) {
  // A command may stop itself, and the shell then waits for us.
  if (isStopOfJobControl(commandsSignal) && tcgetpgrp(standardError) == getpgrp())
    stopSignal_ = commandsSignal;
  if (!commandsSignal || !stopSignal_)
    return false;
  sigset_t stop;
  sigemptyset(&stop);
  sigaddset(&stop, stopSignal_);
  raise(std::exchange(stopSignal_, 0));
  sigprocmask(SIG_UNBLOCK, &stop, nullptr);
  sigprocmask(SIG_BLOCK, &stop, nullptr);
  return true;
}

static Exit awaitCommand(int process, SignalForwarder &signals, optional<Relay> &relay) {
  int stoppedBy = 0;
  for (;;) {
    signals.passOn(process);
    // The build's orphans become our children too.
    int status = 0;
    for (int changed = 0; (changed = waitpid(-1, &status, WNOHANG | WUNTRACED | WCONTINUED)) > 0;) {
      if (changed == process && (WIFEXITED(status) || WIFSIGNALED(status)))
        return exitOf(status);
      if (changed == process)
        stoppedBy = WIFSTOPPED(status) ? WSTOPSIG(status) : 0;
    }
    if (relay)
      relay->followTerminal();
    if (signals.followStop(stoppedBy))
      stoppedBy = 0;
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
  Exit exit = awaitCommand(process, *signals, relay);
  exit.wasToldToEnd = signals->wasToldToEnd();
  signals.reset();
  if (relay)
    relay->finish(!exit.signal);
  return exit;
}

} // namespace nvplus
