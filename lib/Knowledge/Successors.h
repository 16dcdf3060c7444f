// What to use in place of an API that was removed. This table is curated, not generated.
#pragma once

#include "Support/Text.h"

namespace nvplus {

struct Successor {
  string advice;
  /// Text that can take the old name's place as it is, or empty.
  string replacement;
  /// Names with the same non-empty group went away together, for one reason.
  string group;
};

optional<Successor> successorOf(string_view name);

/// For a field that CUDA 13.0 removed from `cudaDeviceProp`: the attribute that has its value,
/// which is empty if none has.
optional<string> attributeForRemovedProperty(string_view field);

/// A driver function whose name CUDA 13.0 turned into one with further parameters.
struct ChangedSignature {
  string_view name;
  string_view versionedName;
  string_view advice;
  /// How many arguments come before the new one, and the value that keeps the old behaviour.
  unsigned position = 0;
  string_view argument;
};
const vector<ChangedSignature> &signaturesChangedInCuda13();

} // namespace nvplus
