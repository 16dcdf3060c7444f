// Our parsers as functions of any bytes. Each one throws if a property of its parser does not hold.
#pragma once

#include "Support/Text.h"

#include <map>

namespace nvplus {

const std::map<string, void (*)(string_view)> &fuzzTargets();

} // namespace nvplus
