// The kernels, device functions and device variables outside the toolkit. The front end has to see host code use them.
#pragma once

#include "Views/Declarations.h"

#include <unordered_map>

namespace nvplus {

struct DeviceEntities {
  /// Where the first is declared, if there is one.
  size_t firstKernelOrVariable = npos, firstVariableTemplate = npos;
  /// Those that host code must not call, with the place of each name's first declaration.
  std::unordered_map<string_view, size_t> functions;
};

DeviceEntities findDeviceEntities(string_view preprocessed, const vector<OuterDeclaration> &declarations);

} // namespace nvplus
