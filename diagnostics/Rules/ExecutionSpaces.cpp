// Host things in device code, and device things in host code.
#include "Rules/Advice.h"
#include "Rules/Families.h"
#include "Support/Pattern.h"

namespace nvplus {

namespace {
struct HostCall {
  string callee;
  string caller; ///< in words
};
} // namespace

static optional<HostCall> hostCallIn(const Message &message) {
  const auto parts = scan(message.text, R"(calling a __host__ function("{}") from a {} function("{}"))");
  if (!parts)
    return {};
  const string caller = qualifiedName((*parts)[2]);
  const bool isLibrarys = startsWithAny(caller, {"thrust::", "cub::", "cuda::", "std::"}) || caller == "operator()";
  return HostCall{qualifiedName((*parts)[0]),
                  isLibrarys ? "device code"
                             : fmt::format("{}`{}`", (*parts)[1] == "__global__" ? "kernel " : "", caller)};
}

static optional<string> undefinedInDeviceCode(const Message &message) {
  const auto parts = scan(message.text, R"(identifier "{}" is undefined in device code)");
  return parts ? qualifiedName((*parts)[0]) : optional<string>();
}

/// The host function or variable that a message is about.
static string hostNameIn(const Message &message) {
  const optional<HostCall> call = hostCallIn(message);
  return call ? call->callee : undefinedInDeviceCode(message).value_or("");
}

static vector<Replacement> specifiersFor(const vector<Declaration> &declarations, const string &specifier) {
  vector<Replacement> insertions;
  for (const Declaration &declaration : declarations)
    if (!contains(declaration.head, "__device__"))
      insertions.push_back({declaration.start, 0, contains(declaration.head, "__host__") ? "__device__ " : specifier});
  return insertions;
}

static bool isAboutLambda(const Message &message) {
  return containsAny(message.text, {"annotation on lambda requires", "closure type for a lambda"});
}

void lambdaInKernel(Case &c) {
  if (!isAboutLambda(c.message))
    return;
  const bool hasFlag = c.context.invocation.hasAny({Opt::ExtendedLambda, Opt::ExptExtendedLambda});
  if (c.mentions({"annotation"})) {
    c.report("NV0305", "a `__device__` lambda in host code needs `--extended-lambda`");
    pointAt(c.diagnostic, "__device__");
    adviseFlag(c, {"--extended-lambda"}, Trial::DeviceFrontEnd);
    c.group = "flag";
  } else {
    c.report("NV0305", "a lambda that is passed to a kernel has to be marked `__device__`");
    c.diagnostic.said = before(c.diagnostic.said, ", unless");
    const Location defined = parseLocation(before(after(c.message.text, "defined at "), ") cannot"));
    if (defined.isKnown() && !defined.isSameLine(c.diagnostic.location))
      moveTo(c.diagnostic, defined, c.context);
    const string &line = c.diagnostic.sourceLine;
    const Words capture = search(line, R"(^(.*[(,={ ])?(\[[^][]*\]) *[({])");
    vector<Replacement> mark;
    if (!capture.empty()) {
      mark = {{placeIn(c.diagnostic.location, line, capture[1].size() + capture[2].size()), 0, " __device__ "}};
      moveTo(c.diagnostic, placeIn(c.diagnostic.location, line, capture[1].size()), c.context);
    }
    c.fix(fmt::format("write `[=] __device__ (...)`{}; it can then capture by value only",
                      hasFlag ? "" : ", and compile with `--extended-lambda`"),
          mark, Confidence::Possible);
    c.diagnostic.helps.back().flags = hasFlag ? Words() : Words{"--extended-lambda"};
    c.group = fmt::format("{}:{}", defined.file, defined.line);
  }
  c.absorb([isFlag = c.group == "flag"](const Message &other) {
    return contains(other.text, "function(\"operator()\")") || hostNameIn(other).ends_with("operator()") ||
           (isFlag && contains(other.text, "closure type for a lambda"));
  });
}

static string instructionSetOf(const string &name) {
  if (!search(name, "^(_mm(256|512)?_[a-z]|__m(128|256|512))").empty())
    return "x86 SIMD";
  if (!search(name, "^sv[a-z0-9_]+_[fsub](8|16|32|64)").empty())
    return "SVE";
  return search(name, "^(v[a-z0-9_]+_(f|s|u|p|bf)(8|16|32|64|128)(_x[234])?|[a-z]+[0-9]+x[0-9x]+_t)$").empty() ? ""
                                                                                                               : "NEON";
}

void cpuIntrinsicInKernel(Case &c) {
  const auto isAboutVectors = [](const Message &message) {
    return contains(message.text, "vector, which is not supported in device code");
  };
  Words names = {hostNameIn(c.message)};
  if (isAboutVectors(c.message))
    names = namesIn(c.line() + " " + c.message.text);
  for (const string &name : names) {
    const string set = instructionSetOf(name);
    if (set.empty() || !findFunction(c.context, name).empty())
      continue;
    c.report("NV0311",
             fmt::format("`{}` is part of {}, which only the host CPU has, but this is device code", name, set));
    pointAt(c.diagnostic, name);
    c.help("write this part with plain arithmetic for the GPU; in a `__host__ __device__` function, put the "
           "intrinsics under `#ifndef __CUDA_ARCH__`");
    c.group = set;
    return c.absorb(
        [=](const Message &other) { return isAboutVectors(other) || !instructionSetOf(hostNameIn(other)).empty(); });
  }
}

void constexprHostCall(Case &c) {
  const auto parts = c.match({R"(calling a constexpr __host__ function("{}"))"});
  if (!parts || ((*parts)[0] == "operator()" && c.runMentions({"closure type for a lambda"})))
    return;
  const string &name = (*parts)[0];
  c.report("NV0303", fmt::format("device code calls `{}`, which is `constexpr` but not `__device__`", name));
  adviseFlag(c, {"--expt-relaxed-constexpr"}, Trial::DeviceFrontEnd);
  if (contains(c.line(), "std::"))
    c.help("or use the device's own: `::min` and `::max`, or `cuda::std::` from <cuda/std/limits> and its kin");
  else if (const vector<Declaration> declarations = findFunction(c.context, name); !declarations.empty())
    c.fix("or declare it `__host__ __device__`", specifiersFor(declarations, "__host__ __device__ "));
  c.group = "flag";
}

static void explainStandardLibrary(Case &c, const HostCall &call) {
  const size_t end = call.callee.find("::", 5);
  const string name = call.callee.substr(0, end);
  c.report("NV0304", fmt::format("{} uses `{}`, which exists only on the host", call.caller, name));
  c.help(containsAny(call.callee, {"ostream", "std::endl"}) || (name == "std::operator<<") ? "print with `printf`"
         : end == npos
             ? "use `cuda::std::` from libcu++ where it has that function, or Thrust's with `thrust::seq`"
             : "use a fixed-size array, or a pointer to device memory that the host has allocated; libcu++ has "
               "`cuda::std::array`, `tuple` and `complex`");
  c.group = c.diagnostic.location.file;
  c.absorb([](const Message &other) { return hostNameIn(other).starts_with("std::"); });
}

/// Advice on a function of the C library that has a counterpart on the GPU; empty for any other.
static string counterpartOf(const string &function) {
  if (isOneOf(function, {"rand", "srand", "random", "drand48"}))
    return "use cuRAND's device functions, from <curand_kernel.h>, with a state for each thread";
  if (isOneOf(function, {"exit", "abort"}))
    return "stop the kernel with `__trap()` or `assert`; the host then gets an error";
  return isOneOf(function, {"fprintf", "puts"}) ? "print with `printf`" : "";
}

void hostFunctionInKernel(Case &c) {
  const optional<HostCall> call = hostCallIn(c.message);
  if (!call)
    return;
  if (call->callee.starts_with("std::"))
    return explainStandardLibrary(c, *call);
  const vector<Declaration> declarations = findFunction(c.context, call->callee);
  c.report("NV0301", fmt::format("{} calls `{}`, which exists only on the host", call->caller, call->callee));
  c.diagnostic.said = before(c.diagnostic.said, " from a __device__ function(\"thrust::");
  if (!c.message.isError())
    c.note("nvcc builds this, but a kernel that gets here misbehaves");
  if (!declarations.empty() && !c.context.isUserFile(c.diagnostic.location.file)) {
    c.note(fmt::format("{} calls it on the GPU", templateLibraryOf(c.message.location.file).empty()
                                                     ? "a library"
                                                     : templateLibraryOf(c.message.location.file)));
    moveTo(c.diagnostic, declarations[0].name, c.context);
  } else if (!declarations.empty()) {
    c.note("it has no `__device__` specifier, so it is not compiled for the GPU", declarations[0].name);
  }
  if (!declarations.empty())
    c.fix(fmt::format("to call it from both sides, declare it `__host__ __device__ {}(...)`", declarations[0].head),
          specifiersFor(declarations, "__host__ __device__ "));
  else if (const string advice = counterpartOf(call->callee); !advice.empty())
    c.help(advice);
  else if (findName(call->callee) || startsWithAny(call->callee, {"thrust::", "cub::"}))
    c.help("call it from host code, before or after the launch");
  else
    c.help("if it is yours, declare it `__host__ __device__`; a library's host function cannot run on the GPU");
  c.group = call->callee;
  c.absorb([callee = call->callee](const Message &other) {
    return undefinedInDeviceCode(other) == callee ||
           other.text.starts_with("calling a __host__ function from a __host__ __device__");
  });
}

void hostVariableInKernel(Case &c) {
  const auto direct = c.match({R"(a host variable "{}" cannot be directly)"});
  const optional<string> name = direct ? (*direct)[0] : undefinedInDeviceCode(c.message);
  if (!name || contains(*name, "operator") || !findFunction(c.context, *name).empty())
    return;
  c.report("NV0302", fmt::format("device code uses `{}`, which is in host memory", *name));
  c.group = *name;
  if (name->starts_with("std::"))
    return c.help(containsAny(*name, {"cout", "cerr", "endl"}) ? "print with `printf`"
                                                               : "pass its value to the kernel as an argument");
  const optional<Declaration> declaration = findVariable(c.context, afterLast(*name, "::"));
  const bool isConstant = declaration && contains(declaration->head, "const");
  if (declaration)
    c.note("it is declared here without a memory space", declaration->name);
  c.fix(isConstant ? "declare it `__constant__`; host code must then keep a copy of its own"
                   : "declare it `__device__` (or `__managed__`, for both sides); the host then reaches it with "
                     "`cudaMemcpyToSymbol`",
        declaration && !contains(*name, "::")
            ? specifiersFor({*declaration}, isConstant ? "__constant__ " : "__device__ ")
            : vector<Replacement>(),
        Confidence::Possible);
  c.help("or pass it to the kernel as an argument");
}

void deviceEntityOnHost(Case &c) {
  if (const auto call = c.match({R"(calling a __device__ function("{}") from a __host__ function("{}"))"})) {
    const string callee = qualifiedName((*call)[0]), caller = qualifiedName((*call)[1]);
    const vector<Declaration> declarations = findFunction(c.context, callee);
    c.report("NV0306", fmt::format("host function `{}` calls `{}`, which exists only on the GPU", caller, callee));
    vector<Replacement> insertions;
    insertions.reserve(declarations.size());
    for (const Declaration &declaration : declarations)
      insertions.push_back({declaration.start, 0, "__host__ "});
    if (!findName(callee))
      c.fix(fmt::format("to call it from both sides, declare `{}` `__host__ __device__`", callee), insertions,
            Confidence::Possible);
    c.help(fmt::format("if `{}` is meant for the GPU, declare it `__device__` or `__global__`", caller));
    c.group = callee;
  } else if (const auto use = c.match({R"(a __{}__ variable "{}" cannot be directly)"})) {
    c.report("NV0306",
             fmt::format("host code uses `{}`, which is in GPU memory, and gets a stand-in for it", (*use)[1]));
    c.help((*use)[0] == "shared"
               ? "have the kernel copy it to global memory: shared memory lasts only as long as a block"
               : "copy it with `cudaMemcpyFromSymbol` or `cudaMemcpyToSymbol`, or declare it `__managed__`");
    c.group = (*use)[1];
  }
}

} // namespace nvplus
