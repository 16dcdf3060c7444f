// The rows of the files in Facts/known-texts.
#include "Advice/KnownAdvice.h"

namespace nvplus {

void fixedAdvice(Case &c) {
  const optional<KnownText> known = c.isError() ? c.knownText() : std::nullopt;
  const auto *missing = c.fact<MissingProgram>();
  if (!known || known->row->isLastResort || (missing && missing->isCertain) || c.context.kind == Context::HostLauncher)
    return;
  explainByKnownText(c, *known);
}

} // namespace nvplus
