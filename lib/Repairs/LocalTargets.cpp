#include "Repairs/LocalTargets.h"

#include "Options/Targets.h"

namespace nvplus {

namespace {
/// One piece of code that a command asks for.
struct Image {
  string compiledFor, code;
  Architecture architecture;

  bool isPtx() const { return code.starts_with("compute_"); }
  bool runsOn(unsigned gpu) const {
    return isPtx() ? architecture.ptxRunsOn(gpu) : architecture.machineCodeRunsOn(gpu);
  }
  bool operator==(const Image &) const = default;
};
} // namespace

static vector<Image> imagesOfAll(const Toolkit &toolkit, bool majorOnly) {
  vector<Image> images;
  Architecture newestMajor;
  for (const Architecture &each : toolkit.architectures) {
    const bool isMajor = each.number % 10 == 0 || each == toolkit.architectures.front();
    if (each.suffix || (majorOnly && !isMajor))
      continue;
    images.push_back({each.virtualName(), each.name(), each});
    newestMajor = isMajor ? each : newestMajor;
  }
  images.push_back({newestMajor.virtualName(), newestMajor.virtualName(), newestMajor});
  return images;
}

/// For one `-gencode`, or for `-arch` with its `-code`. Nothing if it has a name that we do not know.
static optional<vector<Image>> imagesOf(const Words &flags, const Toolkit &toolkit) {
  const Invocation part(flags);
  const string shorthand = part.has(Opt::GpuCode) ? "" : part.value(Opt::GpuArchitecture);
  if (isOneOf(shorthand, {"all", "all-major"}))
    return imagesOfAll(toolkit, shorthand == "all-major");
  const Targets targets = targetsOf(part);
  Words codes = targets.codes;
  if (const optional<Architecture> named = Architecture::parse(shorthand)) {
    codes = {shorthand};
    addOnce(codes, named->virtualName());
  }
  if (targets.compiled.size() != 1 || codes.empty())
    return {};
  vector<Image> images;
  for (const string &code : codes) {
    const optional<Architecture> architecture = Architecture::parse(code);
    if (!architecture)
      return {};
    images.push_back({targets.compiled[0], code, *architecture});
  }
  // `-arch=sm_90a` also makes PTX for plain compute_90.
  if (const Architecture plain{images[0].architecture.number}; !shorthand.empty() && images[0].architecture.suffix)
    images.push_back({plain.virtualName(), plain.virtualName(), plain});
  return images;
}

static vector<Image> imagesOfCommand(const Invocation &invocation, const Toolkit &toolkit) {
  vector<Words> groups = invocation.wordsOf(Opt::GenerateCode);
  Words pair;
  for (const Argument &argument : invocation.arguments())
    if (argument.is(Opt::GpuArchitecture) || argument.is(Opt::GpuCode))
      append(pair, argument.words);
  if (!pair.empty())
    groups.push_back(pair);
  vector<Image> all;
  for (const Words &group : groups) {
    const optional<vector<Image>> images = imagesOf(group, toolkit);
    if (!images)
      return {};
    for (const Image &image : *images)
      addOnce(all, image);
  }
  return all;
}

static bool isUsedBy(unsigned gpu, const Image &image, const vector<Image> &all) {
  const auto rankOf = [](const Image &each) { return std::pair(!each.isPtx(), each.architecture.number); };
  const auto isPreferred = [&](const Image &other) { return other.runsOn(gpu) && rankOf(other) > rankOf(image); };
  return image.runsOn(gpu) && std::ranges::none_of(all, isPreferred);
}

LocalTargets localTargetsOf(const Invocation &invocation, const Toolkit &toolkit, const vector<Gpu> &gpus) {
  const vector<Image> all = imagesOfCommand(invocation, toolkit);
  vector<Image> used;
  for (const Image &image : all)
    if (std::ranges::any_of(gpus, [&](const Gpu &gpu) { return isUsedBy(gpu.architecture, image, all); }))
      used.push_back(image);
  LocalTargets local;
  for (const Image &image : all) {
    // The PTX that machine code is made from costs no time.
    const bool isFree = image.isPtx() && std::ranges::find(used, image.compiledFor, &Image::compiledFor) != used.end();
    if (isFree || has(used, image))
      local.flags.push_back(fmt::format("-gencode=arch={},code={}", image.compiledFor, image.code));
    else
      addOnce(local.unused, image.architecture.name());
  }
  return local;
}

} // namespace nvplus
