#include "Process/FileLock.h"

#include "Process/Signals.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace nvplus {

FileLock::FileLock(string path)
    : path_(std::move(path)), descriptor_(open(path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR)) {
  constexpr int pauseMicroseconds = 10'000, rounds = 6000;
  for (int round = 0; round < rounds && !wasInterrupted(); ++round) {
    if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
      return;
    usleep(pauseMicroseconds);
  }
}

FileLock::~FileLock() {
  if (descriptor_ < 0)
    return;
  unlink(path_.c_str());
  close(descriptor_);
}

} // namespace nvplus
