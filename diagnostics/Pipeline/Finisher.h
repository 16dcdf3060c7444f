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

/// The name of the compiler that may take the place of one that is not installed; empty if none may.
string standInFor(const string &absent, const Invocation &invocation);
/// Puts that on the list of `run`.
void noteStandIn(const string &absent, const Invocation &invocation);

} // namespace nvplus
