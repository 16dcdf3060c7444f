#include "Platform/Child.h"

#include "Platform/Files.h"
#include "Platform/Posix/Signals.h"
#include "Platform/Posix/Spawn.h"

#include <array>
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <system_error>
#include <unistd.h>
#include <utility>

namespace nvplus {

struct Child::Running {
  int process = 0;
  OwnedDescriptor output{-1};
  bool ownsTerminal = false;

  size_t readSome(const OutputSink &sink);
};

static unsigned timeOuts = 0;
unsigned timeOutsSoFar() { return timeOuts; }

Child::Child(const Command &command, const Streams &streams) : running_(std::make_unique<Running>()) {
  watchSignals();
  throwIfInterrupted();
  // Boost's pipes stay open across exec, so that other children would hold them.
  std::array<int, 2> ends = {};
  if (pipe2(ends.data(), O_CLOEXEC) != 0)
    throw std::system_error(errno, std::generic_category());
  running_->output.number = ends[0];
  const OwnedDescriptor writeEnd{ends[1]};
  const OwnedDescriptor nothing{streams.isolated ? open("/dev/null", O_RDONLY | O_CLOEXEC) : -1};
  const OwnedDescriptor file{streams.outputFile.empty() ? -1 : creat(streams.outputFile.c_str(), S_IRUSR | S_IWUSR)};

  Redirections redirections;
  if (file.number >= 0)
    redirections.emplace_back(STDOUT_FILENO, file.number);
  if (streams.stderrCopy)
    redirections.emplace_back(*streams.stderrCopy, STDERR_FILENO);
  if (streams.isolated)
    redirections.insert(redirections.end(), {{STDIN_FILENO, nothing.number}, {STDOUT_FILENO, writeEnd.number}});
  redirections.emplace_back(STDERR_FILENO, writeEnd.number);
  running_->process = spawn(command, redirections);
  running_->ownsTerminal = streams.ownsTerminal;
}

Child::~Child() {
  if (running_->process)
    killTree(running_->process);
}

size_t Child::Running::readSome(const OutputSink &sink) {
  std::array<char, 65536> buffer; // NOLINT(*-member-init): filled by read
  const ssize_t count = read(output.number, buffer.data(), buffer.size());
  if (count > 0) {
    sink({buffer.data(), static_cast<size_t>(count)});
    return static_cast<size_t>(count);
  }
  if (count == 0 || errno != EINTR)
    close(std::exchange(output.number, -1));
  return 0;
}

Exit Child::finish(const OutputSink &sink, optional<Duration> limit) {
  constexpr int pauseMilliseconds = 100;
  auto &[process, output, ownsTerminal] = *running_;
  const auto start = std::chrono::steady_clock::now();
  for (;;) {
    if (!ownsTerminal || !wasInterruptedFromTerminal())
      throwIfInterrupted();
    if (int status = 0; waitpid(process, &status, WNOHANG) == process) {
      const int ended = std::exchange(process, 0);
      if (status == 0 && ownsTerminal && wasInterruptedFromTerminal())
        forgetInterruption();
      if (wasInterrupted())
        removeTemporaryFilesOf({ended});
      throwIfInterrupted();
      // A daemon may keep the pipe open, so only what is already in it is read.
      int waiting = 0;
      ioctl(output.number, FIONREAD, &waiting);
      while (waiting > 0 && output.number >= 0)
        waiting -= static_cast<int>(running_->readSome(sink));
      return exitOf(status);
    }
    if (limit && std::chrono::steady_clock::now() - start >= *limit) {
      killTree(std::exchange(process, 0));
      ++timeOuts;
      return {.status = 124, .timedOut = true};
    }
    std::array<pollfd, 2> sources = {{{output.number, POLLIN, 0}, {signalDescriptor(), POLLIN, 0}}};
    if (poll(sources.data(), sources.size(), pauseMilliseconds) == 0)
      sink({});
    if (sources[0].revents)
      running_->readSome(sink);
    if (sources[1].revents)
      drainSignalDescriptor();
  }
}

void askForEnglish(Command &command) {
  for (const char *name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"})
    if (const string locale = variable(name); !locale.empty()) {
      if (!startsWithAny(locale, {"C", "POSIX", "en"}))
        command.environment["LANGUAGE"] = "C"; // gettext obeys this one first, and the character set stays
      return;
    }
}

} // namespace nvplus
