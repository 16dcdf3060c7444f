#include "Platform/Posix/Spawn.h"

#include "Platform/Foreground.h"
#include "Platform/Posix/Confinement.h"
#include "Platform/Posix/Signals.h"

// Boost.Process starts the child, and reports a failed exec. The comments say where it cannot do more.
#include <boost/version.hpp>
#if BOOST_VERSION >= 108600
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/extend.hpp>
#include <boost/process/v1/posix.hpp>
namespace process = boost::process::v1;
#else
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
#include <boost/process/posix.hpp>
namespace process = boost::process;
#endif

#include <csignal>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace nvplus {

// Boost's own environment reads past the end of a short entry when it looks for a name.
static Words environmentOf(const Command &command) {
  Words entries;
  for (char **entry = environ; *entry; ++entry)
    if (!command.environment.contains(string(before(*entry, "="))))
      entries.emplace_back(*entry);
  for (const auto &[name, value] : command.environment)
    if (!value.empty())
      entries.push_back(fmt::format("{}={}", name, value));
  return entries;
}

static vector<char *> pointersTo(const Words &words) {
  vector<char *> pointers;
  for (const string &word : words)
    pointers.push_back(const_cast<char *>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

static const string &programOf(const Command &command) {
  return command.program.empty() ? command.words[0] : command.program;
}

static int spawnProgram(const Command &command, const Redirections &redirections) {
  const Words environment = environmentOf(command);
  vector<char *> entries = pointersTo(environment);
  vector<char *> arguments = pointersTo(command.words);
  const OwnedDescriptor rules =
      command.writableFolders.empty() ? OwnedDescriptor{-1} : rulesToWriteBelow(command.writableFolders);
  // Boost rewrites quotes in arguments in some releases, and wants the number of redirections at compile time.
  const auto prepareChild = [&](auto &executor) {
    executor.cmd_line = arguments.data();
    executor.env = entries.data();
    for (const auto &[theirs, ours] : redirections)
      dup2(ours, theirs);
    restoreSignals();
    if (rules.number >= 0 && !submitTo(rules))
      _exit(126);
    if (!command.outlivesUs)
      prctl(PR_SET_PDEATHSIG, SIGTERM); // for when we are killed outright
  };
  // vfork saves copying our page tables, which is a good part of all that we add to a compile.
  process::child child(process::exe = programOf(command), process::posix::use_vfork,
                       process::extend::on_exec_setup = prepareChild);
  if (!child.valid()) // Boost throws nothing when vfork itself fails
    throw std::system_error(errno, std::generic_category());
  const int id = child.id();
  child.detach(); // Boost's exit_code() confuses a signal with a status, so Child waits by itself
  return id;
}

int spawn(const Command &command, const Redirections &redirections) {
  try {
    return spawnProgram(command, redirections);
  } catch (const std::system_error &error) {
    if (error.code().value() != ENOEXEC)
      throw;
  }
  // A script without `#!` is the shell's, as with `execvp`.
  Command script = command;
  script.words[0] = programOf(command);
  script.words.insert(script.words.begin(), script.program = "/bin/sh");
  return spawnProgram(script, redirections);
}

Exit exitOf(int waitStatus) {
  return WIFSIGNALED(waitStatus) ? Exit{128 + WTERMSIG(waitStatus), WTERMSIG(waitStatus)}
                                 : Exit{WEXITSTATUS(waitStatus)};
}

void replaceProcess(const Command &command) {
  const Words environment = environmentOf(command);
  restoreSignals();
  execvpe(programOf(command).c_str(), pointersTo(command.words).data(), pointersTo(environment).data());
  throw std::system_error(errno, std::generic_category());
}

} // namespace nvplus
