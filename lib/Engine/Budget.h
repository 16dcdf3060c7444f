// How often, and for how long, one call may start a compiler again.
#pragma once

#include "Platform/Child.h"
#include "Repairs/Trial.h"

namespace nvplus {

class Budget {
public:
  /// `Fixing` is for `fix`, which wants every edit tried, and no more experiments than usual.
  enum Size { Usual, Fixing, Thorough };

  explicit Budget(Size size = Usual);

  /// Counts one start, unless none is left.
  bool take(Purpose purpose);
  void noteTime(Purpose purpose, Duration taken);
  Duration longestTrial() const;

private:
  Size size_;
  std::map<Purpose, unsigned> startsLeft_;
  Duration timeLeft_;
};

} // namespace nvplus
