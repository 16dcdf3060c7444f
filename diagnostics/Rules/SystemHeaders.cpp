// Failures in system headers that a repair is for, where it was off, could not be made or did not suffice.
#include "Repairs/Intrinsics.h"
#include "Rules/Advice.h"
#include "Rules/Families.h"

namespace nvplus {

static void adviseRepair(Case &c, string_view repair) {
  if (c.context.kind == Context::Log)
    c.help(fmt::format("build through nvcc-plus, which has a repair for this (`{}`)", repair));
  else if (const string status = c.context.repairStatus(repair); !status.empty())
    c.note(status);
}

void stdFunctionBug(Case &c) {
  if (fileName(c.message.location.file) != "std_function.h" || !c.mentions({"parameter packs not expanded"}))
    return;
  c.report("NV0711",
           "nvcc before CUDA 11.6.2 misprints `std::function` from gcc 11.3 and newer; the source is not at fault");
  placeAtSource(c.diagnostic, c.message, c.context);
  c.note(fmt::format("reported at line {} of {}", c.message.location.line, c.message.location.file));
  adviseRepair(c, "std-function");
  c.help("use CUDA 11.6.2 or newer, or gcc 10 as the host compiler (`-ccbin g++-10`)");
  c.group = "std::function";
  c.absorb([](const Message &other) { return fileName(other.location.file) == "std_function.h"; });
}

/// The repair that is meant for this error; empty if there is none.
static string_view repairFor(const Case &c) {
  const string &file = c.message.location.file;
  if (isIntrinsicsHeader(file) && c.message.instantiations.empty())
    return fileName(file).starts_with("arm_") ? "neon" : "x86-intrinsics";
  if (fileName(file) == "mathcalls.h" && c.mentions({"exception specification is incompatible"}))
    return "glibc-math";
  if (fileName(file) == "math-vector.h")
    return "vector-math";
  if (c.mentions({"\"_Float", "__builtin_nansf128"}) || fileName(file).starts_with("floatn"))
    return "float-types";
  if (c.mentions({"attribute \"__malloc__\""}))
    return "malloc-attribute";
  const Toolchain *toolchain = c.context.toolchain();
  const bool isUnsupported = toolchain ? !toolchain->hasUsableHost() : c.context.invocation.allowsUnsupportedCompiler();
  return isUnsupported && contains(file, "/c++/") &&
                 !userPlaceOf({.instantiations = c.message.instantiations}, c.context)
             ? "bridge"
             : "";
}

void unparsableSystemHeader(Case &c) {
  const Location &place = c.message.location;
  const bool isOfNvcc =
      c.message.tool == Tool::FrontEnd || (c.message.tool == Tool::Host && c.context.kind == Context::Nvcc);
  if (!isOfNvcc || !c.message.isError() || !place.isKnown() || c.context.isUserFile(place.file))
    return;
  const string_view repair = repairFor(c);
  if (repair.empty() ||
      (c.message.tool == Tool::Host && (repair != "bridge" || c.context.invocation.cudaSources().empty())))
    return;
  c.report("NV0717",
           fmt::format("{} cannot read the system header <{}>", toolkitName(c.context), fileName(place.file)));
  placeAtSource(c.diagnostic, c.message, c.context);
  c.note(fmt::format("reported at line {} of {}", place.line, place.file));
  adviseRepair(c, repair);
  if (isIntrinsicsHeader(place.file))
    c.help("keep the code that includes it in a .cpp file, or put the `#include` under `#ifndef __CUDACC__`");
  else
    c.help(repair == "bridge" || repair == "float-types" || repair == "malloc-attribute"
               ? "use a host compiler that the toolkit supports, or a newer CUDA toolkit"
               : "use a newer CUDA toolkit");
  c.group = repair;
  c.absorb([&context = c.context](const Message &other) {
    return other.location.isKnown() && !context.isUserFile(other.location.file);
  });
}

} // namespace nvplus
