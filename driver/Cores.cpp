#include "driver/Cores.h"

#include "Process/System.h"

namespace nvplus {

unsigned claimCores(unsigned wanted, Jobserver &jobserver, const Settings &settings) {
  constexpr size_t memoryPerStep = size_t{2} << 30;
  if (settings.threads == Settings::Never)
    return 0;
  if (jobserver.isAnnounced())
    return static_cast<unsigned>(jobserver.acquire(wanted));
  if (settings.threads == Settings::Auto && !isTerminal(standardError))
    return 0;
  const size_t steps = std::min<size_t>({wanted + 1, idleCores(), availableMemory() / memoryPerStep});
  return steps > 1 ? static_cast<unsigned>(steps - 1) : 0;
}

} // namespace nvplus
