#include "Platform/Posix/Signals.h"

#include "Platform/Files.h"

#include <array>
#include <csignal>
#include <fcntl.h>
#include <map>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace nvplus {

static constexpr std::array watchedSignals = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGCHLD, SIGPIPE};
static std::array<struct sigaction, watchedSignals.size()> inheritedActions;
static optional<sigset_t> inheritedMask;
static std::array<int, 2> wakeUpPipe = {-1, -1};
static volatile sig_atomic_t pendingSignal = 0;
static volatile sig_atomic_t cameFromTerminal = 0;

static void noteSignal(int signal, siginfo_t *info, void * /*context*/) {
  const int savedError = errno;
  if (signal != SIGCHLD && signal != SIGPIPE) {
    pendingSignal = signal;
    cameFromTerminal = signal != SIGHUP && info->si_code == SI_KERNEL;
  }
  [[maybe_unused]] const ssize_t ignored = write(wakeUpPipe[1], "", 1);
  errno = savedError;
}

void watchSignals() {
  if (wakeUpPipe[0] >= 0 || pipe2(wakeUpPipe.data(), O_CLOEXEC | O_NONBLOCK) != 0)
    return;
  prctl(PR_SET_CHILD_SUBREAPER, 1); // a step that nvcc abandons stays our descendant
  for (size_t index = 0; index < watchedSignals.size(); ++index) {
    const int signal = watchedSignals[index];
    struct sigaction action = {};
    action.sa_sigaction = noteSignal;
    action.sa_flags = SA_SIGINFO | (signal == SIGCHLD ? SA_RESTART : 0);
    sigaction(signal, nullptr, &inheritedActions[index]);
    if (inheritedActions[index].sa_handler != SIG_IGN || signal == SIGCHLD)
      sigaction(signal, &action, nullptr);
  }
}

void blockSignals(bool blocksAll) {
  sigset_t all, before;
  sigfillset(&all);
  if (blocksAll && sigprocmask(SIG_BLOCK, &all, &before) == 0)
    inheritedMask = inheritedMask.value_or(before);
  else if (inheritedMask)
    sigprocmask(SIG_SETMASK, &*inheritedMask, nullptr);
}

void restoreSignals() {
  for (size_t index = 0; wakeUpPipe[0] >= 0 && index < watchedSignals.size(); ++index)
    sigaction(watchedSignals[index], &inheritedActions[index], nullptr);
  blockSignals(false);
}

int signalDescriptor() { return wakeUpPipe[0]; }

void drainSignalDescriptor() {
  for (char wakeUp = 0; read(wakeUpPipe[0], &wakeUp, 1) > 0;)
    continue;
}

bool wasInterrupted() { return pendingSignal != 0; }

bool wasInterruptedFromTerminal() { return pendingSignal != 0 && cameFromTerminal; }
void forgetInterruption() { pendingSignal = 0; }

/// Nothing for a process that has ended, or for a daemon such as sccache's, which has left our session.
static optional<int> parentOfLiveProcess(int process) {
  const string status = readFile(fmt::format("/proc/{}/stat", process)).value_or("");
  const Words fields = split(afterLast(status, ")"), ' '); // state, parent, group, session
  if (fields.size() < 4 || fields[0] == "Z" || fields[3] != std::to_string(getsid(0)))
    return {};
  return static_cast<int>(toNumber(fields[1]).value_or(0));
}

static vector<int> descendantsOf(int root) {
  std::multimap<int, int> children;
  for (const string &name : listFolder("/proc")) {
    const int id = static_cast<int>(toNumber(name).value_or(0));
    if (const optional<int> parent = id ? parentOfLiveProcess(id) : std::nullopt)
      children.emplace(*parent, id);
  }
  vector<int> found = {root};
  for (size_t next = 0; next < found.size(); ++next)
    for (auto [child, end] = children.equal_range(found[next]); child != end; ++child)
      found.push_back(child->second);
  found.erase(found.begin());
  return found;
}

void throwIfInterrupted() {
  if (!pendingSignal)
    return;
  constexpr int pauseMicroseconds = 10'000, patientRounds = 300, allRounds = 400;
  vector<int> signalled;
  for (int round = 0; round < allRounds; ++round) {
    const vector<int> alive = descendantsOf(getpid());
    if (alive.empty())
      break;
    for (const int process : alive) {
      const bool hasHeard = has(signalled, process) || (round == 0 && cameFromTerminal);
      if (round >= patientRounds || !hasHeard)
        kill(process, round >= patientRounds ? SIGKILL : pendingSignal);
      addOnce(signalled, process);
    }
    usleep(pauseMicroseconds);
  }
  for (int process = 0; (process = waitpid(-1, nullptr, WNOHANG)) > 0;)
    addOnce(signalled, process);
  removeTemporaryFilesOf(signalled);
  throw Interrupted{pendingSignal};
}

void killTree(int process) {
  // Each is stopped first, so that none starts a child that we have not seen.
  vector<int> processes = {process};
  for (size_t stopped = 0; stopped < processes.size();) {
    for (; stopped < processes.size(); ++stopped)
      kill(processes[stopped], SIGSTOP);
    for (const int descendant : descendantsOf(process))
      addOnce(processes, descendant);
  }
  for (const int each : processes)
    kill(each, SIGKILL);
  // Until a process has ended, its open files take up room on the disk, even when they are removed.
  constexpr int pauseMicroseconds = 1000, rounds = 2000;
  const auto isAlive = [](int each) { return parentOfLiveProcess(each).has_value(); };
  for (int round = 0; round < rounds && std::ranges::any_of(processes, isAlive); ++round)
    usleep(pauseMicroseconds);
  removeTemporaryFilesOf(processes);
}

void dieBy(int signal) {
  const rlimit noCoreFile = {0, 0}; // ours would only overwrite the compiler's
  setrlimit(RLIMIT_CORE, &noCoreFile);
  std::signal(signal, SIG_DFL);
  raise(signal);
  _exit(128 + signal);
}

} // namespace nvplus
