// Which toolkits declare a name, in which header and for which architectures.
#pragma once

#include "Knowledge/Version.h"

namespace nvplus {

struct Availability {
  string header;       ///< empty if it is not known
  unsigned lowest = 0; ///< the lowest architecture that has it; 0 for all
  unsigned below = 0;  ///< the first architecture that no longer has it; 0 for none

  bool covers(unsigned architecture) const { return architecture >= lowest && (!below || architecture < below); }
};

struct NameHistory {
  struct Change {
    Version version;
    optional<Availability> state; ///< nothing once it is removed
  };

  /// `thrust::sort`, `<cuda_fp4.h>`, or an overload by its first parameter: `atomicAdd(double)`.
  string name;
  vector<Change> changes;

  /// As of the newest known release that is not newer than `version`.
  optional<Availability> in(Version version) const;
  /// The first release after `version` that has it for this architecture.
  optional<Version> gainedAfter(Version version, optional<unsigned> architecture = {}) const;
  /// The release that removed it, if it is gone in `version`.
  optional<Version> removedBy(Version version) const;
  /// Words for the release that made the change first seen in `version`.
  string releaseOf(Version version) const;
};

optional<NameHistory> findName(string_view name);
/// The names in the table that are `name` within some namespace.
vector<NameHistory> findInNamespaces(string_view name);

} // namespace nvplus
