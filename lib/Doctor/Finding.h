#pragma once

#include "Support/Text.h"

namespace nvplus {

struct Finding {
  enum Status { Ok, Info, Warning, Fault };

  string id; ///< stable, for programs
  Status status = Ok;
  string summary;
  string cure;
};

using Findings = vector<Finding>;

inline bool hasFault(const Findings &findings) {
  return std::any_of(findings.begin(), findings.end(),
                     [](const Finding &each) { return each.status == Finding::Fault; });
}

} // namespace nvplus
