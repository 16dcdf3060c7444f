#include "Engine/BuildResources.h"

#include "Platform/Conventions.h"
#include "Platform/System.h"

namespace nvplus {

string sharedBuildFolder() {
  const string folder = variable(buildFolderVariable);
  return isFolder(folder) ? folder : "";
}

BuildResources::BuildResources(Jobserver &jobserver, bool takesIdleCores)
    : jobserver_(jobserver), takesIdleCores_(takesIdleCores) {
  if (!folder_.empty())
    turn_.emplace(folder_);
}

unsigned BuildResources::claimCores(unsigned wanted) {
  constexpr size_t memoryPerStep = size_t{2} << 30;
  // `run` has its own way to share the cores where make keeps its jobserver to itself.
  if (jobserver_.isOpen() || (jobserver_.isAnnounced() && folder_.empty()))
    return static_cast<unsigned>(jobserver_.acquire(wanted));
  if (!takesIdleCores_ && folder_.empty() && !isTerminal(standardError))
    return 0;
  const size_t steps = std::min<size_t>({wanted + 1, idleCores(), availableMemory() / memoryPerStep});
  const size_t spare = steps > 1 ? steps - 1 : 0;
  if (folder_.empty())
    return static_cast<unsigned>(spare);
  // Compiles that start together all see the same cores as idle. Under `run`, each core goes to one of them.
  const size_t cores = spare ? usableCores() : 0;
  for (size_t core = 1; core < cores && reservedCores_.size() < spare; ++core)
    if (!reservedCores_.emplace_back(joinPath(folder_, fmt::format("core-{}", core))).tryHold())
      reservedCores_.pop_back();
  return static_cast<unsigned>(std::min(reservedCores_.size(), spare));
}

void BuildResources::claimMemory(Workload work) {
  if (!folder_.empty() && !onWindows)
    memory_.emplace(folder_, work);
}

void BuildResources::waitToBeAlone() {
  memory_.reset(); // others may be waiting for it
  if (turn_)
    turn_->beAlone();
}

void BuildResources::releaseCores() {
  jobserver_.release();
  reservedCores_.clear();
}

} // namespace nvplus
