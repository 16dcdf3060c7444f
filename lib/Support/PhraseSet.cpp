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
    uint16_t &group = groupOfSlot_[slotOf(keyAt(phrase, 0))];
    if (group == 0) {
      group = static_cast<uint16_t>(groups_.size());
      groups_.emplace_back();
    }
    addOnce(groups_[group], phrase);
  }
}

/// Phrases that start alike mostly differ in their last bytes, which spares a call of memcmp.
static bool startsWithPhrase(string_view text, string_view phrase) {
  const size_t tail = phrase.size() - keySize;
  return text.size() >= phrase.size() && keyAt(text, tail) == keyAt(phrase, tail) && text.starts_with(phrase);
}

bool PhraseSet::isAnyIn(string_view text) const {
  const size_t places = text.size() < keySize ? 0 : text.size() - keySize + 1;
  for (size_t at = 0; at < places; ++at) {
    const uint16_t group = groupOfSlot_[slotOf(keyAt(text, at))];
    if (group == 0)
      continue;
    for (const string &phrase : groups_[group])
      if (startsWithPhrase(text.substr(at), phrase))
        return true;
  }
  return false;
}

} // namespace nvplus
