#include "Advice/KnownAdvice.h"

namespace nvplus {

static void stateCause(Case &c, const KnownText &known) {
  const KnownTextRow &row = *known.row;
  if (row.headline.empty())
    return c.keepHeadline(row.code);
  if (row.probably.empty())
    return c.report(row.code, known.filledIn(row.headline));
  c.report(row.code, known.filledIn(row.headline + ", probably because " + row.probably));
  c.note("to check: " + known.filledIn(row.check));
}

void explainByKnownText(Case &c, const KnownText &known) {
  stateCause(c, known);
  const KnownTextRow &row = *known.row;
  const string way = row.callsForToolset && c.context.wayToMsvcToolset ? c.context.wayToMsvcToolset(c.context) : "";
  if (!way.empty())
    return c.advise(way);
  const bool isForWindows = c.context.isOnWindows() && !row.windowsHelp.empty();
  const Words &helps = isForWindows ? row.windowsHelp : row.help;
  for (size_t index = 0; index < helps.size(); ++index) {
    const bool setsFlags = !isForWindows && index < row.sets.size();
    c.suggest({.text = known.filledIn(helps[index]),
               .claim = Claim::Judgement,
               .sets = setsFlags ? split(known.filledIn(row.sets[index]), ' ') : Words()});
  }
}

} // namespace nvplus
