// Finds what nvcc's front ends do not need of host libraries: the declarations that no other code names, and the
// bodies that can have no bearing on device code.
#pragma once

#include "Views/DeviceEntities.h"
#include "Views/Stretches.h"

namespace nvplus {

struct Unneeded {
  /// A body is without its braces.
  enum Kind { Declarations, Body };

  Kind kind = Declarations;
  size_t begin = 0, end = 0;
};

/// In their order, and only within the stretches. The other arguments describe the whole text.
vector<Unneeded> findUnneeded(string_view preprocessed, const vector<Stretch> &stretches,
                              const vector<HostFunction> &functions, const vector<OuterDeclaration> &declarations,
                              const DeviceEntities &entities);

} // namespace nvplus
