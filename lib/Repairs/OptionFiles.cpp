// nvcc reads a byte order mark as part of an options file's first word, and cannot read UTF-16.
#include "Repairs/Repair.h"

namespace nvplus {

Proposal decodeOptionFiles(const Situation &situation) {
  const Replacements spelt =
      situation.invocation.dropping([](const Argument &argument) { return argument.needsDecoding; });
  if (spelt.empty())
    return {};
  return Edit{"an options file starts with a byte order mark, so its words go on the command line", spelt};
}

} // namespace nvplus
