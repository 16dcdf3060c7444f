// Architectures that nvcc does not take.
#include "Options/Targets.h"
#include "Rules/Advice.h"
#include "Rules/Families.h"
#include "Support/Pattern.h"

namespace nvplus {

static void explainTooNewArchitecture(Case &c, Architecture wanted, const Release *first) {
  const vector<Architecture> supported = c.context.supportedArchitectures();
  c.report("NV0703", first ? wanted.name() + " " + cameWith(releaseOfChange(first->version), c.context)
                           : fmt::format("{} does not know {}", toolkitName(c.context), wanted.name()));
  noteToolkit(c, "an older one");
  if (first)
    adviseToolkit(
        c, [&](Version version) { return releaseAtOrBefore(version).supports(wanted); }, first->version,
        fmt::format("CUDA {} or newer", first->version.text()));
  else
    c.help("`nvcc --list-gpu-code` lists the architectures that it has");
  const auto older = std::find_if(supported.rbegin(), supported.rend(), [&](const Architecture &each) {
    return !each.suffix && each.number < wanted.number;
  });
  if (first && older != supported.rend())
    c.help(fmt::format("or compile with `-arch={}`: the driver compiles its PTX for a newer GPU at the first launch, "
                       "without that GPU's new instructions{}",
                       older->name(), architectureSetting(c.context, *older)));
}

static void explainRemovedArchitecture(Case &c, Architecture wanted, const Release *last) {
  if (wanted.number == 101) {
    const Architecture renamed{110, wanted.suffix};
    c.report("NV0704", fmt::format("CUDA 13.0 renamed {} to {}", wanted.name(), renamed.name()));
    return c.help(fmt::format("name {} in its place{}", renamed.name(), architectureSetting(c.context, renamed)));
  }
  const vector<Architecture> supported = c.context.supportedArchitectures();
  vector<Architecture> gone = {wanted};
  for (const string &name : targetsOf(c.context.invocation).named)
    if (const auto each = Architecture::parse(name); each && !supported.empty() && *each < supported.front())
      addOnce(gone, *each);
  const Release *next = firstRelease([&](const Release &release) { return !last || release.version > last->version; });
  const Architecture oldest = supported.empty() ? next->architectures.front() : supported.front();
  c.report("NV0704", fmt::format("{} no longer supports {}; its oldest architecture is {}",
                                 c.context.cudaVersion() ? toolkitName(c.context) : "CUDA " + next->version.text(),
                                 listing(namesOf(gone)), oldest.name()));
  if (!c.context.cudaVersion())
    noteToolkit(c, "that one or a newer");
  c.help(
      fmt::format("remove {} from the targets{}; the program then does not run on those GPUs", listing(namesOf(gone)),
                  architectureSetting(c.context, lowestSupported(c.context, std::max(oldest.number, wanted.number)))));
  if (last)
    adviseToolkit(
        c, [&](Version version) { return releaseAtOrBefore(version).supports(wanted); }, last->version,
        fmt::format("CUDA {}, the last that has {}", last->version.text(), wanted.name()));
}

static void explainSpelling(Case &c, const string &given) {
  const Words parts = search(toLower(given), R"(^(sm|compute)?[-_]?([0-9]+)[._]?([0-9][af]?)(\+ptx)?$)");
  const optional<Architecture> meant = parts.empty() ? std::nullopt : Architecture::parse(parts[2] + parts[3]);
  if (meant) {
    const string name = parts[1] == "compute" ? meant->virtualName() : meant->name();
    c.report("NV0705", fmt::format("nvcc spells `{}` as `{}`", given, name));
    if (c.context.invocation.has(Opt::GenerateCode))
      c.help(fmt::format("write `-gencode arch={},code={}`", meant->virtualName(), meant->name()));
    else
      c.helpIfItWorks(fmt::format("write `-arch={}`", name), {.phase = Trial::DeviceFrontEnd, .architecture = meant});
  } else if (isOneOf(given, {"native", "all", "all-major"})) {
    c.report("NV0703", fmt::format("`-arch={}` {}", given, cameWith(releaseOfChange({11, 8}), c.context)));
    const vector<Gpu> gpus = c.context.gpus();
    c.help(fmt::format("name the architecture, as in `-arch=sm_{}`", gpus.empty() ? 75 : gpus[0].architecture),
           Confidence::Placeholders);
  } else {
    c.report(
        "NV0705",
        fmt::format("`{}` is no architecture{}", given,
                    isOneOf(given, {"compute_", "sm_"}) ? "; a variable that should hold the number is empty" : ""));
    c.help("name one as in `-arch=sm_80`, or several with one `-gencode arch=compute_80,code=sm_80` each",
           Confidence::Placeholders);
  }
}

void unsupportedArchitecture(Case &c) {
  if (const auto real = c.match({"Value of -arch option ('{}') must be a virtual code architecture"})) {
    c.report("NV0705",
             fmt::format("with a `code` beside it, `arch` has to be a virtual architecture, and `{}` is a real one",
                         (*real)[0]));
    return c.help(fmt::format("write `-gencode arch=compute_{},code={}`", after((*real)[0], "_"), (*real)[0]));
  }
  const auto parts = c.match({"Unsupported gpu architecture '{}'", "Value '{}' is not defined for option 'gpu-"});
  if (!parts)
    return;
  const string &given = (*parts)[0];
  const optional<Architecture> wanted = Architecture::parse(given);
  if (!wanted || !isOneOf(given, {wanted->name(), wanted->virtualName()})) {
    explainSpelling(c, given);
  } else {
    const auto supportsIt = [&](const Release &release) { return release.supports(*wanted); };
    const Release *first = firstRelease(supportsIt), *last = lastRelease(supportsIt);
    const bool isDropped = last ? last != &releases().back() : *wanted < releases().front().architectures.front();
    const optional<Version> version = c.context.cudaVersion();
    if (isDropped && (!last || !version || *version > last->version))
      explainRemovedArchitecture(c, *wanted, last);
    else if (!first || !version || *version < first->version)
      explainTooNewArchitecture(c, *wanted, first);
  }
  c.group = given;
}

void nativeWithoutGpu(Case &c) {
  if (!c.match({"Cannot find valid GPU for '-arch=native'"}))
    return;
  const optional<Version> version = c.context.cudaVersion();
  c.report("NV0714", fmt::format("`-arch=native` found no GPU, so nvcc compiles for its default{}",
                                 version ? ", " + releaseAtOrBefore(*version).defaultArchitecture.name() : ""));
  c.help("name the GPU that is to run the program, as in `-arch=sm_86`, or use `-arch=all-major`; in CMake, set "
         "`CMAKE_CUDA_ARCHITECTURES`",
         Confidence::Placeholders);
  c.group = "native";
}

/// What a message says is missing, and from which architecture on it is there.
static optional<std::pair<string, Architecture>> featureIn(const Case &c) {
  if (c.mentions({"cannot specify max blocks per cluster for this GPU"}))
    return {{"a limit on the blocks of a cluster", {90}}};
  if (const auto keyword = c.match({"{} is not supported for this GPU architecture"});
      keyword && isOneOf((*keyword)[0], {"__cluster_dims__", "__block_size__"}))
    return {{fmt::format("`{}`", (*keyword)[0]), {90}}};
  const Words parts =
      search(c.message.text, R"(([A-Za-z0-9_* -]+) (is|are) (only (supported|allowed|available) for|)"
                             R"(supported on|not supported on arch <) (architecture )?((sm|compute)_[0-9]+a?))");
  const optional<Architecture> lowest = parts.empty() ? std::nullopt : Architecture::parse(parts[6]);
  if (!lowest)
    return {};
  return {{"this use of " + string(trim(afterLast(parts[1], "error "))), *lowest}};
}

void featureNeedsArchitecture(Case &c) {
  const auto found = c.message.isError() ? featureIn(c) : std::nullopt;
  if (!found)
    return;
  const string &feature = found->first;
  const Architecture lowest = found->second;
  vector<Architecture> failing = c.context.targets();
  std::erase_if(failing, [&](const Architecture &each) {
    return lowest.suffix ? each.name() == lowest.name() : each.number >= lowest.number;
  });
  c.report("NV0101", fmt::format("{} needs {}{}{}", feature, lowest.name(), lowest.suffix ? "" : " or newer",
                                 failing.empty() ? "" : ", but the target is " + listing(namesOf(failing))));
  if (!failing.empty())
    noteTarget(c, failing.front());
  adviseArchitecture(c, lowest.suffix ? lowest : lowestSupported(c.context, lowest.number), failing);
  c.group = feature;
  // libcu++'s barriers refuse a target first, and then so do the atomics under them.
  if (contains(feature, "synchronization primitives"))
    c.absorb([](const Message &other) { return contains(other.text, "CUDA atomics are only supported"); });
}

} // namespace nvplus
