#include "Platform/Posix/Confinement.h"

#include "Platform/System.h"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <system_error>

namespace nvplus {

/// The first one forbids every move between folders, which builds need.
static constexpr long oldestUsableVersion = 2, versionWithTruncation = 3;

static long landlockVersion() {
  return syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

bool canConfineWrites() { return landlockVersion() >= oldestUsableVersion; }

static __u64 allWaysToWrite() {
  // By number, since older headers lack the last two: bits 4 to 12 remove and make files, 13 moves, and 14 truncates.
  constexpr __u64 removeMakeAndMove = 0x3ff0, truncate = 0x4000;
  return LANDLOCK_ACCESS_FS_WRITE_FILE | removeMakeAndMove |
         (landlockVersion() >= versionWithTruncation ? truncate : 0);
}

OwnedDescriptor rulesToWriteBelow(const Words &folders) {
  const landlock_ruleset_attr guarded = {.handled_access_fs = allWaysToWrite()};
  const int rules = static_cast<int>(syscall(SYS_landlock_create_ruleset, &guarded, sizeof guarded, 0));
  if (rules < 0)
    throw std::system_error(errno, std::generic_category());
  for (const string &path : folders) {
    const OwnedDescriptor folder{open(path.c_str(), O_PATH | O_CLOEXEC)};
    const landlock_path_beneath_attr allowed = {guarded.handled_access_fs, folder.number};
    syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &allowed, 0); // a failure only forbids more
  }
  return {rules};
}

bool submitTo(const OwnedDescriptor &rules) {
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && syscall(SYS_landlock_restrict_self, rules.number, 0) == 0;
}

} // namespace nvplus
