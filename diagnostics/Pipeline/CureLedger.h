// The cures that have worked in one `run`, in the folder that its compiles share.
#pragma once

#include "Repairs/Request.h"

namespace nvplus {

class CureLedger {
public:
  explicit CureLedger(string buildFolder) : folder_(std::move(buildFolder)) {}

  /// `subject` tells the call from others, and `flags` are what it has in common with those that may need the same.
  void add(const Cure &cure, const string &subject, const string &flags) const;
  Cures curesWithFlags(const string &flags) const;
  /// A compile has had the default architecture, since the build names none.
  void noteDefaultTarget(Architecture target) const;
  optional<Architecture> defaultTarget() const;
  /// The flags by which a compile has named its targets, and each different set of those.
  void noteTargets(const Words &flags) const;
  vector<Words> targets() const;

  /// The list for the end of the run; empty if nothing was cured.
  string summary(bool isFixing) const;

private:
  string folder_;
};

} // namespace nvplus
