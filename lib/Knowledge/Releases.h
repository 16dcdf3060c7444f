// What each CUDA release supports, as tools/generate_knowledge.py read it from the real toolkits.
#pragma once

#include "Knowledge/Architecture.h"
#include "Knowledge/Version.h"

#include <functional>

namespace nvplus {

struct Release {
  Version version;
  Architecture defaultArchitecture;
  vector<Architecture> architectures;
  Words dialects; ///< "17" for C++17
  unsigned newestGcc = 0;
  unsigned newestClang = 0;
  Version ptx;

  bool supports(Architecture architecture) const { return has(architectures, architecture); }
};

/// Oldest first. Not every release that NVIDIA made is here.
const vector<Release> &releases();
const Release *findRelease(Version version);
/// The newest known release that is not newer than `version`, or else the oldest.
const Release &releaseAtOrBefore(Version version);
const Release *firstRelease(const std::function<bool(const Release &)> &wanted);
const Release *lastRelease(const std::function<bool(const Release &)> &wanted);

/// The release that brought this version of PTX, which is also the oldest driver that can compile it.
Version releaseOfPtx(Version ptx);

/// Words for the release that brought a change first seen in `version`: "CUDA 12.1", or
/// "CUDA 12.3 or 12.4" if the table lacks releases before it.
string releaseOfChange(Version version);

} // namespace nvplus
