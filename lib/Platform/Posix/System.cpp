#include "Platform/System.h"

#include "Platform/Files.h"
#include "Platform/Posix/ControlGroups.h"

#include <sched.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <unistd.h>

namespace nvplus {

Words programArguments(int count, char **words) { return count > 0 ? Words(words, words + count) : Words{""}; }

string machineArchitecture() {
  utsname names = {};
  uname(&names);
  return names.machine;
}

void setVariable(const string &name, const string &value) {
  if (value.empty())
    unsetenv(name.c_str());
  else
    setenv(name.c_str(), value.c_str(), 1);
}

unsigned userId() { return geteuid(); }

string temporaryFolder() {
  // nvcc reads no other variable, as LLVM would.
  const string folder = variable("TMPDIR");
  return folder.empty() ? "/tmp" : folder;
}

static string folderNamedBy(const string &name, string_view belowHome) {
  const string given = variable(name);
  return isAbsolute(given) ? given : joinPath(variable("HOME"), belowHome);
}

string userCacheFolder() { return folderNamedBy("XDG_CACHE_HOME", ".cache"); }
string userDataFolder() { return folderNamedBy("XDG_DATA_HOME", ".local/share"); }

bool ensurePrivateFolder(const string &path) {
  struct stat status = {};
  if (lstat(path.c_str(), &status) != 0) {
    makeFolders(parentOf(path));
    mkdir(path.c_str(), S_IRWXU);
    if (lstat(path.c_str(), &status) != 0)
      return false;
  }
  return S_ISDIR(status.st_mode) && status.st_uid == geteuid() && !(status.st_mode & (S_IWGRP | S_IWOTH));
}

unsigned usableCores() {
  cpu_set_t cores;
  const size_t allowed = sched_getaffinity(0, sizeof cores, &cores) == 0 ? static_cast<size_t>(CPU_COUNT(&cores)) : 1;
  return static_cast<unsigned>(std::min(allowed, coresOfControlGroups().value_or(allowed)));
}

unsigned idleCores() {
  // The fourth field is RUNNING/EXISTING, and counts us. The load averages lag by a minute.
  const Words fields = split(readFile("/proc/loadavg").value_or(""), ' ');
  const optional<unsigned> running = fields.size() > 3 ? toNumber(before(fields[3], "/")) : std::nullopt;
  const unsigned cores = usableCores();
  return running && *running <= cores ? cores - std::max(*running, 1U) + 1 : 1;
}

size_t availableMemory() {
  const string table = readFile("/proc/meminfo").value_or("");
  string_view kibibytes = trimLeft(after(table, "MemAvailable:"));
  const size_t available = size_t{consumeNumber(kibibytes).value_or(0)} << 10;
  return std::min(available, freeMemoryOfControlGroups().value_or(available));
}

size_t peakMemoryOfChildren() {
  rusage used = {};
  getrusage(RUSAGE_CHILDREN, &used);
  return static_cast<size_t>(used.ru_maxrss) << 10;
}

} // namespace nvplus
