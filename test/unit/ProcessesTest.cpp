#include "Platform/Processes.h"
#include "Platform/Conventions.h"
#include "Platform/Files.h"
#include "Platform/Locks.h"

#include <gtest/gtest.h>

using namespace nvplus;

// Until then its deleted files fill the disk, on which nvcc is about to start over.
TEST(Processes, AKilledJobsDescendantsHaveClosedTheirFiles) {
  if (onWindows)
    GTEST_SKIP() << "Windows runs no steps side by side";
  const ScratchFolder folder;
  const string held = joinPath(folder.path(), "held"), pipe = joinPath(folder.path(), "pipe");
  Processes processes;
  ASSERT_TRUE(capture({{"/usr/bin/mkfifo", pipe}}).exit.succeeded());
  // A process frees its memory before it closes its files, so a large one is slow to do that.
  processes.startJob(
      0, {{"/bin/sh", "-c", R"(exec 3<>"$1"; flock "$0" dd if=/dev/zero bs=512M count=1 >&3)", held, pipe}});
  ASSERT_TRUE(capture({{"/usr/bin/head", "-c1", pipe}}).exit.succeeded());
  const HeldFile lock(held);
  ASSERT_FALSE(lock.tryHold());
  processes.killJobs();
  EXPECT_TRUE(lock.tryHold());
}
