#include "Toolchain/Programs.h"

#include "Platform/Conventions.h"
#include "Platform/Files.h"
#include "Support/Pattern.h"

namespace nvplus {

string programName(string_view path) {
  const string lowered = toLower(fileName(path));
  if (lowered.ends_with(".exe"))
    return string(stemOf(lowered));
  return onWindows ? lowered : string(fileName(path));
}

/// `g++` for `/usr/bin/aarch64-linux-gnu-g++-12`.
static string bareName(string_view path) {
  if (path.starts_with('-'))
    return {};
  string name = programName(path);
  if (const size_t dash = name.rfind('-'); dash != npos && name.find_first_not_of("0123456789.", dash + 1) == npos)
    name.resize(dash);
  return string(afterLast(name, "-"));
}

bool isCompilerCacheName(string_view path) { return isOneOf(bareName(path), {"ccache", "sccache", "buildcache"}); }
bool isNvccName(string_view path) { return bareName(path) == "nvcc"; }
bool isCxxCompilerName(string_view path) { return isOneOf(bareName(path), {"g++", "clang++"}); }

bool mayNameCrossCompiler(string_view path) {
  return !search(toLower(path), "(^|[^a-z])(aarch64|arm|ppc|powerpc|riscv|mips|mingw|android|cross|tegra|l4t)").empty();
}

string plainGccFor(string_view path) {
  const string name = bareName(path);
  if (!programName(path).starts_with(name) || mayNameCrossCompiler(path))
    return "";
  if (isOneOf(name, {"gcc", "cc"}))
    return "gcc";
  return isOneOf(name, {"g++", "c++"}) ? "g++" : "";
}

bool isMsvcName(string_view path) { return isOneOf(programName(path), {"cl", "clang-cl", "link"}); }

bool isHostCompilerName(string_view path) {
  return isCxxCompilerName(path) || isOneOf(bareName(path), {"gcc", "cc", "c++", "clang"});
}

} // namespace nvplus
