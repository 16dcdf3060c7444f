// Decides which cures a call under `run` may get, asks the rules for them, and shares those that have worked.
#pragma once

#include "Engine/Engine.h"
#include "Pipeline/CureLedger.h"
#include "Setup/ToolkitChoice.h"

namespace nvplus {

/// Whether a cure may be made unasked, in a call that is or is not a build tool's test.
bool mayBeMade(const Cure &cure, const Request &request, bool isTest, bool isFixing);

class Finisher : public CureSource {
public:
  explicit Finisher(ToolkitQuestion question);

  /// Gives the request the cures that it is known to need, and this as the source of others.
  void join(Request &request);
  /// The rules look at the machine through the engine that runs the request.
  void watch(Engine &engine) { engine_ = &engine; }
  Cures curesFor(const Attempt &failed) override;
  void takeResult(const Attempt &attempt) const;

private:
  ToolkitQuestion question_;
  optional<CureLedger> ledger_;
  bool isTest_ = false;
  Engine *engine_ = nullptr;
};

/// Puts it on the list of `run` that a compiler has stood in for one that is not installed.
void noteStandIn(const string &absent, const Words &arguments);

} // namespace nvplus
