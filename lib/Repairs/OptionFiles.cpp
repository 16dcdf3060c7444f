// nvcc reads a byte order mark as part of an options file's first word, and cannot read UTF-16.
#include "Repairs/Repair.h"

namespace nvplus {

static optional<Effect> decodeOptionFiles(const Plan &plan) {
  const Replacements spelt = plan.invocation.dropping([](const Argument &argument) { return argument.needsDecoding; });
  if (spelt.empty())
    return {};
  return Effect{"an options file starts with a byte order mark, so its words go on the command line", spelt};
}

const Repair optionFilesRepair = {.name = "option-files", .forNvcc = decodeOptionFiles, .worksOnWindows = true};

} // namespace nvplus
