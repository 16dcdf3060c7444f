// GPU architectures, and which code runs on which GPU.
#pragma once

#include "Support/Text.h"

#include <compare>

namespace nvplus {

struct Architecture {
  unsigned number = 0; ///< 86 for sm_86
  char suffix = 0;     ///< `a`: that GPU alone; `f`: its family

  /// Reads `sm_90a`, `compute_90a`, `lto_90a` or `90a`.
  static optional<Architecture> parse(string_view name);
  string digits() const;
  string name() const { return "sm_" + digits(); }
  string virtualName() const { return "compute_" + digits(); }
  auto operator<=>(const Architecture &) const = default;

  bool machineCodeRunsOn(unsigned gpu) const;
  /// Whether a driver that is new enough can compile this PTX for the GPU.
  bool ptxRunsOn(unsigned gpu) const;
};

bool hasMachineCodeFor(const vector<Architecture> &architectures, unsigned gpu);
Words namesOf(const vector<Architecture> &architectures);

} // namespace nvplus
