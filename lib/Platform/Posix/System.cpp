#include "Platform/System.h"

#include "Platform/Files.h"

#include <sched.h>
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
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? static_cast<unsigned>(CPU_COUNT(&cores)) : 1;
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
  // A container's limit does not show in /proc/meminfo. "max" and a missing file both read as 0.
  const auto bytesIn = [](const char *path) { return std::strtoul(readFile(path).value_or("").c_str(), nullptr, 10); };
  const size_t limit = bytesIn("/sys/fs/cgroup/memory.max"), used = bytesIn("/sys/fs/cgroup/memory.current");
  return limit ? std::min(available, limit - std::min(limit, used)) : available;
}

} // namespace nvplus
