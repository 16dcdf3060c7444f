// How kernels and device variables may be declared and called.
#include "Rules/Families.h"
#include "Support/Pattern.h"

namespace nvplus {

void kernelDeclaration(Case &c) {
  const bool isMember = c.mentions({"__global__ function or function template cannot be a member"}) ||
                        (c.mentions({"illegal combination of memory qualifiers"}) && contains(c.line(), "__global__") &&
                         !containsAny(c.line(), {"__device__", "__host__"}));
  if (isMember) {
    c.report("NV0307", "a kernel cannot be a member function");
    c.help("move it out of the class to namespace scope, and pass it the members that it needs as arguments");
  } else if (c.mentions({"__global__ function must have a void return type"})) {
    c.report("NV0307", "a kernel cannot return a value, since its launch returns before it has run");
    c.help("declare it `void`, and write the result through a pointer to device memory");
  } else if (c.mentions({"__global__ function cannot have ellipsis"})) {
    c.report("NV0307", "a kernel cannot take `...`");
    c.help("make it a template with a parameter pack");
  } else {
    return;
  }
  c.absorbSameLine();
}

/// The first name on the line that the user's sources declare as a kernel; empty if there is none.
static string kernelNamedIn(const string &line, Context &context) {
  for (const string &name : namesIn(line))
    for (const Declaration &declaration : findFunction(context, name))
      if (contains(declaration.head, "__global__") && !contains(line, declaration.head))
        return name;
  return "";
}

void callWithoutLaunch(Case &c) {
  if (!c.match({"a __global__ function call must be configured"}))
    return;
  const string &line = c.diagnostic.sourceLine;
  const string name = kernelNamedIn(line, c.context);
  const Words call = name.empty() ? Words() : search(line, "^(.*[^A-Za-z0-9_])?" + name + R"((<[^<(]*>)? *\()");
  c.report("NV0308", name.empty() ? "a kernel has to be launched, not called"
                                  : fmt::format("`{}` is a kernel, so it has to be launched, not called", name));
  if (!name.empty())
    pointAt(c.diagnostic, name);
  vector<Replacement> launch;
  if (!call.empty())
    launch.push_back({placeIn(c.diagnostic.location, line, call[0].size() - 1), 0, "<<<blocks, threads>>>"});
  c.fix(fmt::format(
            "write `{}<<<blocks, threads>>>(...)`; or declare it `__device__`, if it is a helper of other kernels",
            name.empty() ? "kernel" : name),
        launch, Confidence::Placeholders);
}

void dynamicInitialisation(Case &c) {
  if (!c.match({"dynamic initialization is not supported for"}))
    return;
  c.report("NV0309",
           "a variable in GPU memory needs a constant expression as its initialiser, since nothing runs one there");
  const string &line = c.diagnostic.sourceLine;
  if (const Words maker = search(line, R"(^([^=]*= *)make_[a-z]+[1-4]\(([^()]*)\) *;)"); !maker.empty())
    c.fix(
        fmt::format("use braces, since the `make_` functions are not `constexpr`: `{{{}}}`", maker[2]),
        {{placeIn(c.diagnostic.location, line, maker[1].size()),
          static_cast<unsigned>(countCodePoints(maker[0].substr(maker[1].size()))), fmt::format("{{{}}};", maker[2])}},
        Confidence::Possible);
  else
    c.help("use braces with constants, or a `constexpr` constructor");
  c.help("or leave the initialiser out, and fill it from the host with `cudaMemcpyToSymbol`");
}

void externSharedInTemplate(Case &c) {
  const string line = c.line();
  if (!c.match({"declaration is incompatible with"}) || !containsWord(line, "extern") || !contains(line, "shared"))
    return;
  c.report("NV0310",
           "an `extern __shared__` array has one type in the whole file, and this declaration gives it a second");
  const Words parts =
      search(c.diagnostic.sourceLine, R"(^(.*)extern +__shared__ +([^(;]*[^ (;]) +([A-Za-z_][A-Za-z0-9_]*) *\[\] *;)");
  const string type = parts.empty() ? "T" : parts[2], name = parts.empty() ? "data" : parts[3];
  const string bytes = fmt::format("extern __shared__ __align__(16) unsigned char {1}_bytes[]; {0} *{1} = "
                                   "reinterpret_cast<{0} *>({1}_bytes);",
                                   type, name);
  vector<Replacement> asBytes;
  if (!parts.empty())
    asBytes.push_back({placeIn(c.diagnostic.location, c.diagnostic.sourceLine, parts[1].size()),
                       static_cast<unsigned>(countCodePoints(parts[0].substr(parts[1].size()))), bytes});
  c.fix(fmt::format("declare it as bytes and cast: `{}`", bytes), asBytes);
  c.absorbSameLine();
}

void variableSharedSize(Case &c) {
  if (!c.match({"expression must have a constant value", "a variable length array cannot have static storage"}) ||
      search(c.line(), R"((__shared__|\(\(shared\)\))[^;=]*\[)").empty())
    return;
  c.report("NV0313", "the size of a `__shared__` array has to be a constant");
  c.help("declare it `extern __shared__` with `[]`, and pass its size in bytes as the launch's third parameter");
  c.help("or make the size a template parameter of the kernel");
  c.absorbSameLine();
}

} // namespace nvplus
