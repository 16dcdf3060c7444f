// A failure in a system header that a repair is for, where it was off, could not be made or did not suffice.
#include "Advice/Flags.h"
#include "Advice/Toolkits.h"
#include "Views/Intrinsics.h"

namespace nvplus {

/// The repair that is meant for this error; null if there is none.
static const Repair *repairFor(Case &c) {
  const string &file = c.reportedAt().file;
  const auto *feature = c.fact<UnknownHostFeature>();
  const auto isAbout = [&](UnknownHostFeature::Kind kind) { return feature && feature->kind == kind; };
  if (c.isInstantiatedByUser())
    return nullptr;
  if (c.tool() == Tool::FrontEnd) {
    if (isIntrinsicsHeader(file))
      return fileName(file).starts_with("arm_") ? &neonRepair : &x86IntrinsicsRepair;
    if (fileName(file) == "mathcalls.h" && isAbout(UnknownHostFeature::ExceptionSpecification))
      return &glibcMathRepair;
    if (fileName(file) == "math-vector.h")
      return &vectorMathRepair;
    if (isAbout(UnknownHostFeature::FloatType) || fileName(file).starts_with("floatn"))
      return &floatTypesRepair;
    if (isAbout(UnknownHostFeature::MallocArguments))
      return &mallocAttributeRepair;
  }
  const Toolchain *toolchain = c.context.toolchain();
  const bool isUnsupported = toolchain ? !toolchain->hasUsableHost() : c.context.invocation.allowsUnsupportedCompiler();
  const bool isOfCudaFile = c.tool() == Tool::FrontEnd || !c.context.invocation.cudaSources().empty();
  return isUnsupported && isOfCudaFile && contains(file, "/c++/") ? &bridgeRepair : nullptr;
}

void unreadableSystemHeader(Case &c) {
  const Location &place = c.reportedAt();
  if (c.context.kind == Context::HostLauncher || !c.isError() || !place.isKnown() || c.context.isUserFile(place.file))
    return;
  const Repair *repair = repairFor(c);
  if (!repair)
    return;

  const string cause =
      fmt::format("{} cannot read the system header <{}>", toolkitName(c.context), fileName(place.file));
  // A macro of the user's can break the C++ library too.
  const bool isShown =
      repair != &bridgeRepair || (c.context.isRepairOff(*repair) && c.test({.switchedOn = repair}) == Verdict::Cleared);
  if (isShown)
    c.report("NV0717", cause);
  else
    c.guess("NV0717", cause, "compile a file that only includes it");
  suggestRepair(c, *repair);
  if (isIntrinsicsHeader(place.file))
    c.advise("or keep the code that includes it in a .cpp file, or put the `#include` under `#ifndef __CUDACC__`");
  else if (has(Repairs{&bridgeRepair, &floatTypesRepair, &mallocAttributeRepair}, repair))
    c.advise("or use a host compiler that the toolkit supports, or a newer CUDA toolkit");
  else
    c.advise("or use a newer CUDA toolkit");
}

} // namespace nvplus
