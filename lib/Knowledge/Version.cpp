#include "Knowledge/Version.h"

namespace nvplus {

optional<Version> Version::parse(string_view text) {
  const optional<unsigned> first = consumeNumber(text);
  if (!first)
    return {};
  return Version{*first, consume(text, ".") ? consumeNumber(text).value_or(0) : 0};
}

string Version::text() const { return fmt::format("{}.{}", majorNumber, minorNumber); }

} // namespace nvplus
