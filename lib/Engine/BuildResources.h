// The cores and the memory that a call shares with the rest of its build.
#pragma once

#include "Engine/MemoryShare.h"
#include "Platform/Jobserver.h"
#include "Platform/Locks.h"
#include "Repairs/Request.h"

#include <list>

namespace nvplus {

/// Names the private folder that the compiles under one `nvcc-plus run` share.
inline const string buildFolderVariable = "NVCC_PLUS_BUILD_FOLDER";
/// Empty outside `run`.
string sharedBuildFolder();

/// Cores are the tokens of the build's jobserver, or else idle ones.
class BuildResources : public Resources {
public:
  /// Without a jobserver, a terminal or `run`, idle cores may be another job's, and are taken only on request.
  BuildResources(Jobserver &jobserver, bool takesIdleCores);

  unsigned claimCores(unsigned wanted) override;
  void releaseCores() override;
  void claimMemory(Workload work) override;
  bool canBeAlone() const override { return turn_.has_value(); }
  void waitToBeAlone() override;

private:
  Jobserver &jobserver_;
  bool takesIdleCores_;
  string folder_ = sharedBuildFolder();
  optional<Turn> turn_;
  optional<MemoryShare> memory_;
  std::list<HeldFile> reservedCores_;
};

} // namespace nvplus
