#include "Engine/Budget.h"

namespace nvplus {

using namespace std::chrono_literals;

/// The others are for repairs, and a build that can succeed is worth any time.
static bool isForAdvice(Purpose purpose) { return purpose != Purpose::Retry && purpose != Purpose::HostCheck; }

static bool triesFix(Purpose purpose) { return purpose == Purpose::Fix || purpose == Purpose::Experiment; }

Budget::Budget(Size size)
    : size_(size),
      startsLeft_{{Purpose::Retry, 12},      {Purpose::HostCheck, 64}, {Purpose::Fix, size == Fixing ? 32 : 3},
                  {Purpose::Experiment, 16}, {Purpose::LookUp, 3},     {Purpose::Probe, 3}},
      timeLeft_(size == Fixing ? 300s : 20s) {}

bool Budget::take(Purpose purpose) {
  if (isForAdvice(purpose) && size_ == Thorough)
    return true;
  const bool isOutOfTime = (isForAdvice(purpose) && timeLeft_ < 0s) || (triesFix(purpose) && timeLeftForFixes_ < 0s);
  if (startsLeft_[purpose] == 0 || isOutOfTime)
    return false;
  --startsLeft_[purpose];
  return true;
}

void Budget::noteTime(Purpose purpose, Duration taken) {
  if (isForAdvice(purpose))
    timeLeft_ -= taken;
  if (triesFix(purpose))
    timeLeftForFixes_ -= taken;
}

void Budget::noteSlowFailure(Duration taken) {
  constexpr int share = 10;
  if (size_ == Usual)
    timeLeftForFixes_ = std::max<Duration>(taken / share, 2s);
}

Duration Budget::longestTrial() const { return size_ == Thorough ? 24h : 2min; }

} // namespace nvplus
