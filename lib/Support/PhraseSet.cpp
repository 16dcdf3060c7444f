#include "Support/PhraseSet.h"

#include <llvm/Support/Endian.h>

#include <stdexcept>

namespace nvplus {

static constexpr size_t keySize = 4;

static uint32_t keyAt(string_view text, size_t at) { return llvm::support::endian::read32le(text.data() + at); }
static uint32_t slotOf(uint32_t key) { return key * 0x9E3779B1U >> 18; }

PhraseSet::PhraseSet(const Words &phrases) {
  for (const string &phrase : phrases) {
    if (phrase.size() < keySize)
      throw std::logic_error("too short for a set of phrases: " + phrase);
    mayStart_[slotOf(keyAt(phrase, 0))] = true;
    addOnce(phrases_[keyAt(phrase, 0)], phrase);
  }
}

bool PhraseSet::isAnyAtStartOf(string_view text) const {
  const auto candidates = phrases_.find(keyAt(text, 0));
  return candidates != phrases_.end() &&
         std::ranges::any_of(candidates->second, [&](const string &phrase) { return text.starts_with(phrase); });
}

bool PhraseSet::isAnyIn(string_view text) const {
  const size_t places = text.size() < keySize ? 0 : text.size() - keySize + 1;
  for (size_t at = 0; at < places; ++at)
    if (mayStart_[slotOf(keyAt(text, at))] && isAnyAtStartOf(text.substr(at)))
      return true;
  return false;
}

} // namespace nvplus
