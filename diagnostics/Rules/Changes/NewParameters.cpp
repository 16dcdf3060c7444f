// A call of a function that has other parameters since CUDA 13.0.
#include "Advice/Legacy.h"
#include "Advice/Toolkits.h"
#include "Knowledge/Successors.h"

namespace nvplus {

static bool isCallOf(Case &c, const ChangedSignature &change) {
  string named;
  if (const auto *wrong = c.fact<WrongArguments>())
    named = wrong->function;
  else if (const auto *overload = c.fact<NoOverload>())
    named = overload->function;
  else if (const auto *conversion = c.fact<NoConversion>(); !conversion || conversion->to != "cudaMemLocation")
    return false;
  if (!named.empty())
    return named == change.name || named == change.versionedName;

  for (const string_view name : {change.name, change.versionedName}) {
    const Tokens line = c.line();
    const size_t start = findTokens(line, {name, "("});
    if (start == npos)
      continue;
    const size_t end = closerOf(line, start + 1);
    const Token *marked = c.markedToken();
    return !marked || (marked >= &line[start] && (end == npos || marked <= &line[end]));
  }
  return false;
}

/// The number of a device, or `cudaCpuDeviceId`, as a `cudaMemLocation`.
static string locationOfDevice(const string &device) {
  if (device == "cudaCpuDeviceId")
    return "{cudaMemLocationTypeHost, 0}";
  if (toNumber(device))
    return fmt::format("{{cudaMemLocationTypeDevice, {}}}", device);
  return fmt::format("{{{0} == cudaCpuDeviceId ? cudaMemLocationTypeHost : cudaMemLocationTypeDevice, {0}}}", device);
}

void newParameters(Case &c) {
  if (!c.isError() || !mayBeAtLeast(c.context, {13, 0}))
    return;
  for (const ChangedSignature &change : signaturesChangedInCuda13()) {
    if (!isCallOf(c, change))
      continue;
    const vector<Tokens> arguments = argumentsOfCall(c.line(), change.name).value_or(vector<Tokens>());
    const bool showsArgument = change.position < arguments.size();
    string advice(change.advice);
    vector<Replacement> edits;
    if (change.afterLocation) {
      const string device = showsArgument ? spellingOf(arguments[change.position]) : "device";
      const string location = locationOfDevice(device) + string(*change.afterLocation);
      advice = fmt::format("pass a `cudaMemLocation`{}: `{}` in place of `{}`",
                           change.afterLocation->empty() ? "" : " and flags", location, device);
      if (showsArgument)
        edits = {replace(arguments[change.position], c.place().file, location)};
    } else if (showsArgument) {
      edits = {insertBefore(arguments[change.position].front(), c.place().file, fmt::format("{}, ", change.argument))};
    }
    const string_view macro = change.name.starts_with("cuda") ? "CUDART_VERSION" : "CUDA_VERSION";
    const vector<Replacement> both = forOldAndNewToolkits(c, edits, macro);
    // The device stands twice in a location, so it must be no more than a name.
    const bool isExact = !both.empty() && (!change.afterLocation || arguments[change.position].size() == 1);
    if (!both.empty())
      edits = both;
    // A call in the new form can be wrong too.
    const Verdict verdict = edits.empty() ? Verdict::Unknown : c.test({.edits = edits});
    if (verdict == Verdict::Persists || verdict == Verdict::Replaced)
      return;

    reportForVersion(c, "NV0106", fmt::format("`{}` has other parameters since CUDA 13.0", change.name));
    c.pointAt(change.name);
    noteToolkit(c);
    c.suggestEdits(advice, edits, isExact ? Claim::KeepsMeaning : Claim::Judgement);
    suggestLegacy(c);
    c.offerCure({.kind = Cure::OfSources,
                 .text = fmt::format("brought back the old parameters of `{}`", change.name),
                 .names = Cure::CudaNames});
    return c.note(fmt::format("`#if {} >= 13000` tells the two forms apart{}", macro,
                              macro == "CUDA_VERSION" ? ", once <cuda.h> is included" : ""));
  }
}

} // namespace nvplus
