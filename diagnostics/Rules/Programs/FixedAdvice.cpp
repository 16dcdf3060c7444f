// The rows of the files in Facts/known-texts.
#include "Advice/Case.h"

namespace nvplus {

void fixedAdvice(Case &c) {
  const optional<KnownText> known = c.isError() ? c.knownText() : std::nullopt;
  const auto *missing = c.fact<MissingProgram>();
  if (!known || (missing && missing->isCertain) || c.context.kind == Context::HostLauncher)
    return;
  const KnownTextRow &row = *known->row;
  if (row.probably.empty()) {
    c.report(row.code, known->filledIn(row.headline));
  } else {
    c.report(row.code, known->filledIn(row.headline + ", probably because " + row.probably));
    c.note("to check: " + known->filledIn(row.check));
  }
  const string way = row.callsForToolset && c.context.wayToMsvcToolset ? c.context.wayToMsvcToolset(c.context) : "";
  if (!way.empty())
    return c.advise(way);
  const bool isForWindows = c.context.isOnWindows() && !row.windowsHelp.empty();
  const Words &helps = isForWindows ? row.windowsHelp : row.help;
  for (size_t index = 0; index < helps.size(); ++index) {
    const bool setsFlags = !isForWindows && index < row.sets.size();
    c.suggest({.text = known->filledIn(helps[index]),
               .claim = Claim::Judgement,
               .sets = setsFlags ? split(known->filledIn(row.sets[index]), ' ') : Words()});
  }
}

} // namespace nvplus
