#include "Legacy/Warps.h"

#include "Platform/Child.h"
#include "Platform/SearchPath.h"
#include "Platform/System.h"
#include "Support/Pattern.h"

namespace nvplus {

Notice warpsDrift(const string &source, const string &reason) {
  return {"NV0803", fmt::format("the threads of a warp no longer move in step in {}, since {}", source, reason),
          "if its own kernels count on that, add `__syncwarp()` there, or move them to a file of their own"};
}

string keepWarpsInStep(const string &path, const string &architecture) {
  const string ptx = readFile(path).value_or("");
  if (!contains(ptx, "\n.target "))
    return "it is not compiled through PTX";
  // CUB asks this kernel for its target, and would then choose tunings that were not compiled.
  if (contains(ptx, "EmptyKernel"))
    return "it uses the algorithms of Thrust or CUB";
  if (!writeAtomically(path, substitute(ptx, "^\\.target sm_[0-9]+", ".target sm_61")))
    return "its PTX cannot be written";
  const Captured check = capture({{findProgram("ptxas"), "-arch=" + replaceAll(architecture, "compute", "sm"), "-c",
                                   "-O0", path, "-o", "/dev/null"}},
                                 std::chrono::hours(1));
  if (!contains(check.output, "requires .target"))
    return "";
  writeAtomically(path, ptx);
  return fmt::format("it uses `{}`, which came with a later architecture",
                     before(after(afterLast(before(check.output, " requires .target"), ": "), "'"), "'"));
}

} // namespace nvplus
