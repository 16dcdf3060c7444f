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
  /// After a slow compile, no further fix is tried once the trials have taken a small part of its time.
  void noteSlowFailure(Duration taken);
  Duration longestTrial() const;
  /// `fix` writes an edit only if all steps accept it.
  bool triesAllSteps() const { return size_ == Fixing; }

private:
  Size size_;
  std::map<Purpose, unsigned> startsLeft_;
  Duration timeLeft_, timeLeftForFixes_ = Duration::max();
};

} // namespace nvplus
