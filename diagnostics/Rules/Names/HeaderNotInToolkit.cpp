// A header that only older or newer toolkits have.
#include "Advice/Cures.h"
#include "Advice/Edits.h"
#include "Advice/Legacy.h"
#include "Advice/Toolkits.h"
#include "Advice/Unavailable.h"
#include "Legacy/Overlay.h"

namespace nvplus {

static void explainMovedHeader(Case &c, const string &header) {
  const bool isOfNvtx = header.starts_with("nvToolsExt");
  const string successor = successorOfHeader(header);
  if (successor.empty() || !c.context.toolkitHas(successor))
    return;
  c.report("NV0104", fmt::format("{} no longer has <{}>", toolkitName(c.context), header));
  c.suggestEdits(fmt::format("include <{}>, which has {}", successor,
                             isOfNvtx ? "the same functions, and drop `-lnvToolsExt`" : "what is left of it"),
                 renameHeader(c, header, successor), Claim::KeepsMeaning);
  suggestLegacy(c);
  c.offerCure(cureOfRemoved(c, Cure::CudaNames, "<" + header + ">"));
}

void headerNotInToolkit(Case &c) {
  const auto *missing = c.fact<MissingHeader>();
  if (!missing)
    return;
  const string name = "<" + missing->header + ">";
  if (!findName(name) && c.context.toolchain() && !c.context.toolkitHas(missing->header))
    explainMovedHeader(c, missing->header);
  // A header that is merely not installed looks the same, so a toolkit older than the table is no sign.
  const bool isBeforeTable = c.context.cudaVersion() && *c.context.cudaVersion() < releases().front().version;
  if (const optional<NameHistory> history = findName(name); history && (!isBeforeTable || history->eras.size() > 1))
    explainUnavailable(c, name, name);
}

} // namespace nvplus
