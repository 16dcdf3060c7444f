// Tries a change to a failed command, writing nothing but a private folder.
#pragma once

#include "Correlate/Context.h"
#include "Repairs/Plan.h"

namespace nvplus {

class Rerunner {
public:
  Rerunner(const Invocation &invocation, const Toolkit &toolkit, Wishes wishes, Cache &cache);

  /// Null once the re-runs have cost about as much as one good compile and a half.
  const TrialRun *run(const Trial &trial, const vector<Architecture> &targets);

private:
  const Invocation &invocation_;
  const Toolkit &toolkit_;
  Wishes wishes_;
  Cache &cache_;
  ScratchFolder scratch_;
  std::map<Words, TrialRun> runs_;
  unsigned budget_ = 3;
};

} // namespace nvplus
