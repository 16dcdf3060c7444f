#include "Engine/BuildResources.h"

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
  if (jobserver_.isAnnounced())
    return static_cast<unsigned>(jobserver_.acquire(wanted));
  if (!takesIdleCores_ && folder_.empty() && !isTerminal(standardError))
    return 0;
  const size_t steps = std::min<size_t>({wanted + 1, idleCores(), availableMemory() / memoryPerStep});
  const size_t spare = steps > 1 ? steps - 1 : 0;
  if (folder_.empty())
    return static_cast<unsigned>(spare);
  // Compiles that start together all see the same cores as idle. Under `run`, each core goes to one of them.
  for (size_t core = 1; core < usableCores() && reservedCores_.size() < spare; ++core)
    if (!reservedCores_.emplace_back(joinPath(folder_, fmt::format("core-{}", core))).tryHold())
      reservedCores_.pop_back();
  return static_cast<unsigned>(std::min(reservedCores_.size(), spare));
}

void BuildResources::releaseCores() {
  jobserver_.release();
  reservedCores_.clear();
}

} // namespace nvplus
