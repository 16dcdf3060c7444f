// What to use in place of an API that was removed. This table is curated, not generated.
#pragma once

#include "Support/Text.h"

namespace nvplus {

struct Successor {
  string advice;
  /// Text that can take the old name's place as it is, or empty.
  string replacement;
  bool doesTheSame = true;
};

optional<Successor> successorOf(string_view name);

/// For a field that CUDA 13.0 removed from `cudaDeviceProp`: the attribute that has its value,
/// which is empty if none has.
optional<string> attributeForRemovedProperty(string_view field);

Words removedProperties();

/// What device code can use in place of a function of the C library; empty if nothing is known.
string_view deviceCounterpartOf(string_view function);

/// A function whose name CUDA 13.0 turned into one with further parameters.
struct ChangedSignature {
  string_view name;
  string_view versionedName;
  string_view advice;
  /// How many arguments come before the new one, and the value that keeps the old behaviour.
  unsigned position = 0;
  string_view argument;
  /// For one that took a device's number at `position`, and now takes a location: what has to follow that.
  optional<string_view> afterLocation;
};
const vector<ChangedSignature> &signaturesChangedInCuda13();

} // namespace nvplus
