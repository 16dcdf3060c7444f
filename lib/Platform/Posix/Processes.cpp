#include "Platform/Processes.h"
#include "Platform/Files.h"
#include "Platform/Posix/Signals.h"
#include "Platform/Posix/Spawn.h"

#include <poll.h>
#include <stdexcept>
#include <sys/mman.h>
#include <sys/wait.h>
#include <system_error>

namespace nvplus {

/// Files in the temporary folder would lose the message that it is full.
struct Processes::Job {
  size_t label = 0;
  int process = 0;
  OwnedDescriptor output{memfd_create("stdout", MFD_CLOEXEC)}, errors{memfd_create("stderr", MFD_CLOEXEC)};
};

static string textIn(const OwnedDescriptor &file) {
  return readFile(fmt::format("/proc/self/fd/{}", file.number)).value_or("");
}

void Processes::startJob(size_t label, const Command &command) {
  watchSignals();
  throwIfInterrupted();
  const auto job = std::make_shared<Job>();
  if (job->output.number < 0 || job->errors.number < 0)
    throw std::system_error(errno, std::generic_category());
  job->label = label;
  job->process = spawn(command, {{STDOUT_FILENO, job->output.number}, {STDERR_FILENO, job->errors.number}});
  jobs_.push_back(job);
}

EndedJob Processes::awaitJob(optional<Deadline> deadline) {
  constexpr int millisecondsPerLook = 1000;
  if (jobs_.empty())
    throw std::logic_error("no step is running");
  for (;;) {
    if (wasInterrupted()) {
      jobs_.clear(); // what follows ends and collects them
      throwIfInterrupted();
    }
    for (auto job = jobs_.begin(); job != jobs_.end(); ++job)
      if (int status = 0; waitpid((*job)->process, &status, WNOHANG) == (*job)->process) {
        EndedJob ended{(*job)->label, exitOf(status), textIn((*job)->output), textIn((*job)->errors)};
        jobs_.erase(job);
        return ended;
      }
    pollfd signals = {signalDescriptor(), POLLIN, 0};
    if (deadline && *deadline < std::chrono::steady_clock::now())
      return {.exit = {.status = 1, .timedOut = true}};
    poll(&signals, 1, deadline ? millisecondsPerLook : -1);
    drainSignalDescriptor();
  }
}

void Processes::killJobs() {
  for (const auto &job : jobs_) {
    killTree(job->process);
    waitpid(job->process, nullptr, 0);
  }
  jobs_.clear();
}

} // namespace nvplus
