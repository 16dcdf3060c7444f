#include "Options/OptionTable.h"

namespace nvplus {

using enum Option::Trait;

static constexpr Option optionTable[] = {
#define OPTION(id, longName, shortName, takes, traits) {Opt::id, longName, shortName, Option::takes, traits},
#include "Options/Options.def"
#undef OPTION
};

std::span<const Option> allOptions() { return optionTable; }

Spelling recogniseOption(string_view word) {
  const bool isLong = consume(word, "--");
  if (!isLong && !consume(word, "-"))
    return {};
  // Whole names come first: `-lineinfo` is not the library `ineinfo`.
  const string_view name = before(word, "=");
  for (const Option &option : optionTable)
    if (name == (isLong ? option.longName : option.shortName))
      return {&option, name == word ? optional<string_view>() : after(word, "=")};
  for (const Option &option : optionTable)
    if (!isLong && (option.traits & Attaches) && word.starts_with(option.shortName))
      return {&option, word.substr(option.shortName.size())};
  return {};
}

optional<string> nearestOption(string_view word) {
  const string_view typed = before(word, "=");
  const string name = toLower(replaceAll(typed.substr(std::min(typed.size(), typed.find_first_not_of('-'))), "_", "-"));
  unsigned best = std::min<unsigned>(3, static_cast<unsigned>(name.size() + 1) / 3) + 1;
  optional<string> nearest;
  for (const Option &option : optionTable)
    for (const string &spelling : {"--" + string(option.longName), "-" + string(option.shortName)}) {
      const string_view bare = string_view(spelling).substr(spelling.find_first_not_of('-'));
      const unsigned distance = editDistance(name, toLower(replaceAll(bare, "_", "-")));
      const bool hasSameDashes = spelling.starts_with("--") == word.starts_with("--");
      if ((distance < best || (distance == best && nearest && hasSameDashes)) && bare.size() > 2) {
        best = distance;
        nearest = spelling + string(word.substr(typed.size()));
      }
    }
  return nearest;
}

} // namespace nvplus
