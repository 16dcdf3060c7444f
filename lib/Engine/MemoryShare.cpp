#include "Engine/MemoryShare.h"

#include "Platform/Interruption.h"
#include "Platform/System.h"

#include <thread>

namespace nvplus {

/// The files hold mebibytes.
static size_t bytesIn(const string &path) { return size_t{toNumber(readFile(path).value_or("")).value_or(0)} << 20; }
static void noteBytes(const string &path, size_t bytes) { writeAtomically(path, std::to_string((bytes >> 20) + 1)); }

/// Until one of its kind has ended.
static size_t guessFor(Workload::Kind kind) {
  constexpr size_t gibibyte = size_t{1} << 30;
  if (kind == Workload::LargeCuda)
    return 2 * gibibyte;
  return kind == Workload::Cuda ? gibibyte : gibibyte / 2;
}

MemoryShare::MemoryShare(const string &buildFolder, Workload work)
    : folder_(joinPath(buildFolder, "memory")),
      peakFile_(fmt::format("{}/peak-{}", folder_, static_cast<int>(work.kind))),
      promiseFile_(fmt::format("{}/promises/{}", folder_, processId())), work_(work) {
  makeFolders(parentOf(promiseFile_));
  while (!tryToStart()) {
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
    throwIfInterrupted();
  }
}

MemoryShare::~MemoryShare() {
  if (const size_t peak = peakMemoryOfChildren(); peak > bytesIn(peakFile_))
    noteBytes(peakFile_, peak);
  removeTree(promiseFile_);
}

size_t MemoryShare::promisedToOthers() const {
  size_t promised = 0;
  for (const string &name : listFolder(parentOf(promiseFile_))) {
    const string path = joinPath(parentOf(promiseFile_), name);
    if (HeldFile(path).tryHold())
      removeTree(path);
    else
      promised += bytesIn(path);
  }
  return promised;
}

bool MemoryShare::tryToStart() {
  const HeldFile lock(joinPath(folder_, "lock"));
  lock.hold(HeldFile::Alone);
  const string atRestFile = joinPath(folder_, "at-rest");
  const MemoryOfBuild memory{bytesIn(atRestFile), availableMemory(), promisedToOthers()};
  const size_t largest = bytesIn(peakFile_), expected = (largest ? largest : guessFor(work_.kind)) * work_.processes;
  if (!memory.mayStart(expected))
    return false;
  if (memory.promised == 0)
    noteBytes(atRestFile, memory.now);
  noteBytes(promiseFile_, expected);
  promise_.emplace(promiseFile_).hold(HeldFile::Alone);
  return true;
}

} // namespace nvplus
