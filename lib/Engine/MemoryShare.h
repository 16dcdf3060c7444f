// A compile's share of the memory, among the others of one `run`.
#pragma once

#include "Platform/Locks.h"
#include "Repairs/Request.h"

namespace nvplus {

/// In bytes.
struct MemoryOfBuild {
  /// What was free when no compile ran, and what is free now.
  size_t atRest = 0, now = 0;
  /// What the running compiles are expected to take.
  size_t promised = 0;

  /// A compile that would be alone always may, since waiting could not help it.
  bool mayStart(size_t expected) const { return promised == 0 || (promised + expected <= atRest && expected <= now); }
};

class MemoryShare {
public:
  /// Waits until there is room for the work, if it takes as much as the largest of its kind so far.
  MemoryShare(const string &buildFolder, Workload work);
  /// Notes what it has taken.
  ~MemoryShare();
  MemoryShare(const MemoryShare &) = delete;
  MemoryShare &operator=(const MemoryShare &) = delete;

private:
  bool tryToStart();
  size_t promisedToOthers() const;

  string folder_, peakFile_, promiseFile_;
  Workload work_;
  /// It shows that the promise is that of a living process.
  optional<HeldFile> promise_;
};

} // namespace nvplus
