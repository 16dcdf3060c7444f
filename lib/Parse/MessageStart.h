// Finds where a tool's message starts in a line, behind whatever a runner has put before it.
#pragma once

#include "Support/Text.h"

#include <functional>

namespace nvplus {

struct MessageStart {
  size_t offset = 0;
  /// Whether what precedes it is of a kind that the lines around it have too.
  bool followsPrefix = true;
};

/// Nothing if the line holds no message, or plainly starts with it.
/// `isShared` says whether the lines next to it start with this text too.
optional<MessageStart> findMessageStart(string_view line, const std::function<bool(string_view)> &isShared);

} // namespace nvplus
