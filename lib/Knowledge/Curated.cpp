#include "Knowledge/Curated.h"

#include "Knowledge/Releases.h"

namespace nvplus {

optional<Version> exactReleaseOfChange(string_view name, Version seenIn) {
  struct ExactChange {
    string_view name;
    Version seenIn, release;
    string_view source;
  };
  static constexpr ExactChange changes[] = {
      {"__hmax", {11, 8}, {11, 7}, "https://github.com/ggml-org/llama.cpp/pull/7019"},
      {"__hmin", {11, 8}, {11, 7}, "cuda_fp16.h declares it together with __hmax"},
      {"cudaDevAttrClusterLaunch", {11, 8}, {11, 8}, "clusters came with sm_90, and so with its first toolkit"},
  };
  for (const ExactChange &change : changes)
    if (change.name == name && change.seenIn == seenIn)
      return change.release;
  return {};
}

optional<Lifetime> lifetimeOf(Architecture architecture) {
  // Source: MinVersionForCudaArch and MaxVersionForCudaArch, in clang/lib/Basic/Cuda.cpp of LLVM. They start at 7.0.
  static constexpr std::pair<unsigned, Version> firstReleases[] = {
      {20, {7, 0}},  {21, {7, 0}},  {30, {7, 0}},  {32, {7, 0}},  {35, {7, 0}},  {37, {7, 0}}, {50, {7, 0}},
      {52, {7, 0}},  {53, {7, 0}},  {60, {8, 0}},  {61, {8, 0}},  {62, {8, 0}},  {70, {9, 0}}, {72, {9, 1}},
      {75, {10, 0}}, {80, {11, 0}}, {86, {11, 1}}, {87, {11, 4}}, {89, {11, 8}}, {90, {11, 8}}};
  static constexpr std::pair<unsigned, Version> lastReleases[] = {
      {20, {8, 0}}, {21, {8, 0}}, {30, {10, 2}}, {32, {10, 2}}};

  optional<Version> first, last;
  for (const Release &release : releases()) {
    if (!release.supports(architecture))
      continue;
    first = first.value_or(release.version);
    last = release.version;
  }
  for (const auto &[number, version] : firstReleases)
    if (architecture == Architecture{number})
      first = version;
  for (const auto &[number, version] : lastReleases)
    if (architecture == Architecture{number})
      last = version;
  if (!first)
    return {};
  if (last == releases().back().version)
    last.reset();
  return Lifetime{*first, last};
}

vector<Architecture> targetsWithInstruction(string_view instruction) {
  struct Group {
    /// Parts of the names by which ptxas reports them, with `|` between them.
    string_view names;
    string_view targets;
  };
  // Source: the ptxas of CUDA 12.9, 13.0 and 13.5, tried with one instruction of each kind on every target.
  static constexpr Group groups[] = {
      {"wgmma", "90a"},
      {"tcgen05|.tile::gather4", "100a 101a 103a 107a 110a 100f 101f 103f 107f 110f"},
      {"setmaxnreg|tensormap.replace", "90a 100a 101a 103a 107a 110a 120a 121a 100f 101f 103f 107f 110f 120f 121f"},
      {"block scale|FP6/FP4|.kind::f8f6f4|.kind::mxf4|.block_scale|.scale_vec", "120a 121a 120f 121f"},
      {".e2m1x2|.e2m3x2|.e3m2x2|.ue8m0x2|.m16n16|ldmatrix.b8",
       "100a 101a 103a 107a 110a 120a 121a 100f 101f 103f 107f 110f 120f 121f"},
      {"redux.f32", "100a 103a 107a 100f 103f 107f"},
      {".rs", "100a 103a 107a"}};
  vector<Architecture> found;
  for (const auto &[names, targets] : groups) {
    const auto isMeant = [&](const string &name) { return contains(instruction, name); };
    if (!std::ranges::any_of(split(names, '|'), isMeant))
      continue;
    for (const string &target : split(targets, ' '))
      found.push_back(Architecture::parse(target).value_or(Architecture()));
    break;
  }
  return found;
}

optional<unsigned> lowestTargetOfFragment(bool isAccumulator, string_view shape, string_view element) {
  // Source: the tests of `__CUDA_ARCH__` in the toolkit's crt/mma.h. Its 730 is met first by sm_75.
  if (isOneOf(shape, {"8x8x32", "8x8x128"}))
    return isAccumulator || isOneOf(element, {"s4", "u4", "b1"}) ? optional(75U) : std::nullopt;
  if (shape == "16x16x8")
    return element == (isAccumulator ? "float" : "tf32") ? optional(80U) : std::nullopt;
  if (shape == "8x8x4")
    return element == "double" ? optional(80U) : std::nullopt;
  if (!isOneOf(shape, {"16x16x16", "32x8x16", "8x32x16"}))
    return {};
  if (isAccumulator)
    return isOneOf(element, {"int", "int32_t"}) ? optional(72U) : std::nullopt;
  if (isOneOf(element, {"signed char", "unsigned char", "int8_t", "uint8_t"}))
    return 72;
  return element.ends_with("nv_bfloat16") ? optional(80U) : std::nullopt;
}

} // namespace nvplus
