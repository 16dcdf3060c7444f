// Code that an older toolkit took, although no name in it has gone.
#include "Knowledge/Successors.h"
#include "Rules/Advice.h"
#include "Rules/Families.h"

namespace nvplus {

static bool mayBeAtLeast(Context &context, Version version) {
  return context.cudaVersion().value_or(version) >= version;
}

void removedProperty(Case &c) {
  const auto parts =
      c.match({R"(class "cudaDeviceProp" has no member "{}")", "'struct cudaDeviceProp' has no member named '{}'",
               "'const struct cudaDeviceProp' has no member named '{}'", "no member named '{}' in 'cudaDeviceProp'",
               "'{}': is not a member of 'cudaDeviceProp'"});
  const optional<string> attribute = parts ? attributeForRemovedProperty((*parts)[0]) : std::nullopt;
  if (!attribute || !mayBeAtLeast(c.context, {13, 0}))
    return;
  c.report("NV0104", fmt::format("`cudaDeviceProp::{}` was removed in CUDA 13.0", (*parts)[0]));
  if (attribute->empty())
    c.help("delete its use: the feature that it reported has gone too");
  else
    c.help(fmt::format("read it with `int value; cudaDeviceGetAttribute(&value, {}, device);`, which older toolkits "
                       "have too",
                       *attribute),
           Confidence::Placeholders);
  c.group = (*parts)[0];
}

void changedSignature(Case &c) {
  if (!c.message.isError() || !mayBeAtLeast(c.context, {13, 0}) ||
      !c.mentions({"too few arguments", "incompatible with parameter", "cudaMemLocation", "cannot convert",
                   "no instance of overloaded function"}))
    return;
  const string evidence = c.line() + " " + c.message.text;
  for (const ChangedSignature &change : signaturesChangedInCuda13()) {
    if (!containsWord(evidence, change.name) && !containsWord(evidence, change.versionedName))
      continue;
    const vector<Span> arguments = argumentsOfCall(c.diagnostic.sourceLine, change.name);
    c.report("NV0106", fmt::format("`{}` has other parameters since CUDA 13.0", change.name));
    pointAt(c.diagnostic, change.name);
    noteToolkit(c, "13.0 or newer");
    vector<Replacement> insertion;
    if (!change.argument.empty() && change.position < arguments.size())
      insertion = {{placeIn(c.diagnostic.location, c.diagnostic.sourceLine, arguments[change.position].start), 0,
                    fmt::format("{}, ", change.argument)}};
    c.fix(fmt::format("{}; to keep older toolkits, choose by `#if CUDA_VERSION >= 13000`", change.advice), insertion);
    c.group = change.name;
    return c.absorbSameLine();
  }
}

void redefinedFallback(Case &c) {
  const auto parts = c.match({"function \"{}({})\" has already been defined"});
  if (!parts)
    return;
  const string &function = (*parts)[0];
  const Words types = namesIn(replaceAll(before((*parts)[1], ","), "const ", ""));
  optional<NameHistory> history = findName(fmt::format("{}({})", function, join(types)));
  if (!history && function.starts_with("__"))
    history = findName(function);
  const optional<Availability> state =
      history ? history->in(c.context.cudaVersion().value_or(releases().front().version)) : std::nullopt;
  if (!state || findFunction(c.context, function).size() > 1)
    return;
  c.report("NV0107", fmt::format("{} defines `{}({})` itself{}", toolkitName(c.context), function, (*parts)[1],
                                 state->lowest ? fmt::format(" for sm_{} and newer", state->lowest) : ""));
  pointAt(c.diagnostic, function);
  if (state->lowest)
    c.help(fmt::format("remove this fallback, or put it between `#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < {}` and "
                       "`#endif`; the host pass sees the toolkit's one too",
                       state->lowest * 10));
  else
    c.help("remove this fallback, or keep it for older toolkits alone with a test of `CUDART_VERSION`");
}

void synchronizeInKernel(Case &c) {
  if (!c.match({R"(calling a __host__ function("cudaDeviceSynchronize)"}) || !mayBeAtLeast(c.context, {12, 0}))
    return;
  c.report("NV0312", "device code cannot call `cudaDeviceSynchronize` since CUDA 12.0");
  c.help("move the work that needs the child's results into a kernel launched on `cudaStreamTailLaunch`, which "
         "starts when this grid and its children have ended");
  const vector<Architecture> targets = c.context.targets();
  if (targets.empty() || targets.back().number < 90)
    adviseFlag(c, {"-DCUDA_FORCE_CDP1_IF_SUPPORTED"}, Trial::DeviceFrontEnd,
               "that keeps the old, slower behaviour, and rules out sm_90 and newer");
  c.group = "synchronize";
  c.absorbSameLine();
}

} // namespace nvplus
