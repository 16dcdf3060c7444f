// Looks for many phrases in one pass over a text.
#pragma once

#include "Support/Text.h"

#include <array>
#include <cstdint>

namespace nvplus {

class PhraseSet {
public:
  /// Each phrase has at least four bytes.
  explicit PhraseSet(const Words &phrases);
  bool isAnyIn(string_view text) const;

private:
  /// By the hash of a phrase's first four bytes: the number of its group, or 0, as for most places of a text.
  std::array<uint16_t, 1 << 14> groupOfSlot_ = {};
  vector<Words> groups_ = {{}};
};

} // namespace nvplus
