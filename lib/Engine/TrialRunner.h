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
  /// From now on a trial repeats only this step, and those that it needs. With none, it is nvcc's whole compile.
  void keepTo(const optional<FailedStep> &step, const optional<SlimSettings> &slim);
  /// The failed command's plan without side effects, for a probe that needs the user's flags and our repairs.
  optional<Plan> planForProbe();

private:
  struct Started;
  Words keyOf(const Trial &trial);
  optional<Started> prepare(const Trial &trial);
  vector<Captured> runAll(const vector<Started> &started);

  const Request &failed_;
  Cache &cache_;
  Processes &processes_;
  Budget &budget_;
  string failedRole_;
  StepSettings steps_;
  optional<ScratchFolder> scratch_;
  std::map<Words, optional<TrialRun>> runs_;
};

} // namespace nvplus
