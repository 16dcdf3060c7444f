#include "Views/DeviceEntities.h"

#include "Views/Stretches.h"

namespace nvplus {

DeviceEntities findDeviceEntities(string_view preprocessed, const vector<OuterDeclaration> &declarations) {
  DeviceEntities found;
  for (const OuterDeclaration &each : declarations) {
    const string_view head = before(preprocessed.substr(each.begin, each.end - each.begin), "{");
    const bool isKernel = contains(head, "((global))");
    const bool isForDevice = containsAny(head, {"((device))", "((constant))"}) && !contains(head, "((host))");
    if ((!isKernel && !isForDevice) || isToolkitHeader(each.file))
      continue;
    if (isKernel || !each.isFunction)
      found.firstKernelOrVariable = std::min(found.firstKernelOrVariable, each.begin);
    if (!isKernel && !each.isFunction && head.starts_with("template"))
      found.firstVariableTemplate = std::min(found.firstVariableTemplate, each.begin);
    if (!isKernel && each.isFunction && !each.names.empty())
      found.functions.emplace(each.names[0], each.begin);
  }
  return found;
}

} // namespace nvplus
