// The engine's part that runs trials, and writes nothing but a private folder.
#pragma once

#include "Engine/Budget.h"
#include "Platform/Processes.h"
#include "Repairs/Plan.h"

namespace nvplus {

class TrialRunner : public Trials {
public:
  TrialRunner(const Request &failed, Cache &cache, Processes &processes, Budget &budget)
      : failed_(failed), cache_(cache), processes_(processes), budget_(budget) {}

  const TrialRun *tryOut(const Trial &trial) override;
  /// Runs those that are new side by side, so that `tryOut` has their results at hand.
  void tryTogether(const vector<Trial> &trials);
  /// The failed command's plan without side effects, for a probe that needs the user's flags and our repairs.
  optional<Plan> planForProbe();

private:
  struct Started;
  Words keyOf(const Trial &trial);
  optional<Started> prepare(const Trial &trial);

  const Request &failed_;
  Cache &cache_;
  Processes &processes_;
  Budget &budget_;
  optional<ScratchFolder> scratch_;
  std::map<Words, optional<TrialRun>> runs_;
};

} // namespace nvplus
