// Starting a process.
#pragma once

#include "Platform/Command.h"

#include <unistd.h>

namespace nvplus {

struct OwnedDescriptor {
  int number;
  ~OwnedDescriptor() {
    if (number >= 0)
      close(number);
  }
};

/// For each descriptor of the child, the one of ours that it is to be a copy of. Applied in order.
using Redirections = vector<std::pair<int, int>>;

/// Gives the process id. Throws std::system_error if the program cannot be started.
int spawn(const Command &command, const Redirections &redirections);

/// From the status that `waitpid` gives.
Exit exitOf(int waitStatus);

} // namespace nvplus
