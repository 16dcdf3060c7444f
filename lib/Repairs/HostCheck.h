// What the host compiler alone makes of the CUDA sources, read as C++. It stumbles over launches, and goes on.
#pragma once

#include "Repairs/Repair.h"

#include <set>

namespace nvplus {

/// The error's own line, and those that led there.
vector<Location> placesOf(const Message &error);
/// False for what is plain without asking: a mistake in the source, or one against CUDA's own rules.
bool couldBeFaultOfNvcc(const Message &error);

class HostCheck {
public:
  /// It asks only if an error of the attempt could be a fault of nvcc's.
  HostCheck(const Attempt &attempt, Trials &trials);

  /// The attempt's errors whose lines it has read, and found nothing wrong there or on the way there.
  vector<Message> errorsInValidCode;
  bool rejectsLine(const Location &place) const;

private:
  void ask(const Plan &plan, const string &source, Trials &trials);
  bool acceptsCodeOf(const Message &error) const;

  vector<Message> errors_;
  /// By real path.
  std::map<string, std::set<unsigned>> linesRead_;
};

} // namespace nvplus
