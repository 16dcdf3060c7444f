#include "Toolchain/Reentry.h"

#include "Platform/Files.h"
#include "Platform/SearchPath.h"
#include "Platform/System.h"

namespace nvplus {

static const string runningCompilers = "NVCC_PLUS_INSIDE";

void noteAsRunning(Command &command, const string &compiler) {
  command.environment[runningCompilers] = variable(runningCompilers) + absolutePath(compiler) + "\n";
}

bool isRunningAboveUs(const string &compiler) {
  // The real gcc names itself to its steps. It is no wrapper, so one of them may well call it again.
  return has(split(variable(runningCompilers), '\n'), absolutePath(compiler)) && compiler != variable("COLLECT_GCC");
}

string findCompilerToRun(const string &word) {
  const auto mayRun = [](const string &path) { return !isOurselves(path) && !isRunningAboveUs(path); };
  if (namesFolder(word) && mayRun(word))
    return programAt(word);
  for (const string &folder : foldersOnPath())
    if (string path = findProgram(fileName(word), {folder}); !path.empty() && mayRun(path))
      return path;
  return "";
}

} // namespace nvplus
