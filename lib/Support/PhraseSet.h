// Looks for many phrases in one pass over a text.
#pragma once

#include "Support/Text.h"

#include <array>
#include <cstdint>
#include <unordered_map>

namespace nvplus {

class PhraseSet {
public:
  /// Each phrase has at least four bytes.
  explicit PhraseSet(const Words &phrases);
  bool isAnyIn(string_view text) const;

private:
  bool isAnyAtStartOf(string_view text) const;

  /// Both go by a phrase's first four bytes. The first, by their hash, answers for most places of a text.
  std::array<bool, 1 << 14> mayStart_ = {};
  std::unordered_map<uint32_t, Words> phrases_;
};

} // namespace nvplus
