// On Windows no repair takes further cores, so none is ever on offer.
#include "Platform/Jobserver.h"
#include "Platform/Processes.h"
#include "Platform/System.h"

#include <stdexcept>

namespace nvplus {

unsigned usableCores() { return 1; }
unsigned idleCores() { return 1; }
size_t availableMemory() { return 0; }
size_t peakMemoryOfChildren() { return 0; }

Jobserver::Jobserver(string_view /*makeFlags*/) {}
size_t Jobserver::acquire(size_t /*most*/) { return 0; }
void Jobserver::release() {}

void Processes::startJob(size_t /*label*/, const Command & /*command*/) {
  throw std::logic_error("nvcc runs its own steps on Windows");
}
EndedJob Processes::awaitJob(optional<Deadline> /*deadline*/) { throw std::logic_error("no step is running"); }
void Processes::killJobs() {}

} // namespace nvplus
