// Relocatable device code reaches the host's linker as it is.
#include "Advice/Case.h"

namespace nvplus {

void missingDeviceLink(Case &c) {
  const auto *missing = c.fact<UndefinedSymbol>();
  if (!missing || !missing->symbol.starts_with("__cudaRegisterLinkedBinary"))
    return;
  const string object = c.object().empty() ? "an object" : c.object();
  c.report("NV0404", fmt::format("{} holds relocatable device code, and the device link step is missing", object));
  c.suggest(
      {.text = "link with nvcc; or run `nvcc -dlink OBJECTS -o device.o` with the same `-arch`, and link device.o too",
       .claim = Claim::Placeholders,
       .sets = {"-dlink"}});
}

} // namespace nvplus
