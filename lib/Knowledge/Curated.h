// Facts that the generated tables cannot hold, since they lie before or between the toolkits behind those.
#pragma once

#include "Knowledge/Architecture.h"
#include "Knowledge/Version.h"

namespace nvplus {

/// The release that made a change which the table of names first shows in `seenIn`.
optional<Version> exactReleaseOfChange(string_view name, Version seenIn);

/// The first and the last toolkit that compile for an architecture.
struct Lifetime {
  Version first;
  optional<Version> last; ///< nothing if the newest known toolkit has it

  bool includes(Version version) const { return version >= first && (!last || version <= *last); }
};
/// Nothing if no known toolkit has it.
optional<Lifetime> lifetimeOf(Architecture architecture);

/// The targets that have an instruction or feature which no plain architecture has; none for any other.
vector<Architecture> targetsWithInstruction(string_view instruction);

/// For a wmma fragment that came after those of `half`, with a shape such as `16x16x8`. Nothing for any other.
optional<unsigned> lowestTargetOfFragment(bool isAccumulator, string_view shape, string_view element);

} // namespace nvplus
