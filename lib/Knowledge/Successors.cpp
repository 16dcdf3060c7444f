#include "Knowledge/Successors.h"

#include <map>

namespace nvplus {

static optional<string> renamed(string_view name) {
  static const std::map<string_view, string_view> newNames = {
      {"cudaThreadSynchronize", "cudaDeviceSynchronize"},
      {"cudaThreadExit", "cudaDeviceReset"},
      {"cudaThreadSetLimit", "cudaDeviceSetLimit"},
      {"cudaThreadGetLimit", "cudaDeviceGetLimit"},
      {"cudaThreadSetCacheConfig", "cudaDeviceSetCacheConfig"},
      {"cudaThreadGetCacheConfig", "cudaDeviceGetCacheConfig"},
      {"float_as_int", "__float_as_int"},
      {"int_as_float", "__int_as_float"},
      {"float_as_uint", "__float_as_uint"},
      {"uint_as_float", "__uint_as_float"},
      {"saturate", "__saturatef"},
      {"mul24", "__mul24"},
      {"umul24", "__umul24"},
      {"cudaDevAttrMaxTimelineSemaphoreInteropSupported", "cudaDevAttrTimelineSemaphoreInteropSupported"},
      {"cub::CTA_SYNC_AND", "__syncthreads_and"},
      {"cub::CTA_SYNC_OR", "__syncthreads_or"},
      {"cub::WARP_SYNC", "__syncwarp"},
      {"cub::ThreadTrap", "__trap"},
      {"cub::LaneId", "cuda::ptx::get_sreg_laneid"},
      {"cub::Sum", "cuda::std::plus<>"},
      {"cub::Difference", "cuda::std::minus<>"},
      {"cub::Division", "cuda::std::divides<>"},
      {"cub::Equality", "cuda::std::equal_to<>"},
      {"cub::Inequality", "cuda::std::not_equal_to<>"},
      {"cub::CTA_SYNC", "__syncthreads"},
  };
  const auto found = newNames.find(name);
  return found == newNames.end() ? optional<string>() : string(found->second);
}

optional<Successor> successorOf(string_view name) {
  if (const optional<string> newName = renamed(name))
    return Successor{fmt::format("use `{}`, which does the same", *newName), *newName};
  if (isOneOf(name, {"cub::Max", "cub::Min"})) {
    const string functor = name == "cub::Max" ? "cuda::maximum<>" : "cuda::minimum<>";
    return Successor{fmt::format("use `{}`, which may differ for NaN and for zeros of two signs", functor), functor,
                     false};
  }
  if (name == "cub::DivideAndRoundUp")
    return Successor{"use `cuda::ceil_div`, which takes no negative number and may give a wider type", "cuda::ceil_div",
                     false};
  if (isOneOf(name, {"texture", "textureReference", "cudaUnbindTexture", "cudaGetTextureReference",
                     "cudaGetTextureAlignmentOffset"}) ||
      name.starts_with("cudaBindTexture"))
    return Successor{"or use a texture object: make a `cudaTextureObject_t` with `cudaCreateTextureObject`, pass it to "
                     "the kernel, and read it with `tex1Dfetch<T>`, `tex2D<T>` and their kin"};
  if (isOneOf(name, {"surface", "surfaceReference", "cudaBindSurfaceToArray", "cudaGetSurfaceReference"}))
    return Successor{
        "or use a surface object: make a `cudaSurfaceObject_t` with `cudaCreateSurfaceObject`, and pass it "
        "to the kernel"};
  if (isOneOf(name, {"thrust::unary_function", "thrust::binary_function"}))
    return Successor{"delete this base class: it only declared typedefs such as `result_type`, which Thrust does "
                     "not need"};
  if (name == "thrust::identity")
    return Successor{"use `cuda::std::identity`, from <cuda/std/functional>; it takes no template argument"};
  if (isOneOf(name, {"thrust::not1", "thrust::not2"}))
    return Successor{"use `thrust::not_fn`", "thrust::not_fn"};
  if (name == "thrust::optional")
    return Successor{"use `cuda::std::optional`, from <cuda/std/optional>"};
  if (const Words iterators = {"Transform", "Counting", "Constant"}; name.ends_with("InputIterator"))
    for (const string &kind : iterators)
      if (name == "cub::" + kind + "InputIterator")
        return Successor{
            fmt::format("use `thrust::{0}_iterator`, from <thrust/iterator/{0}_iterator.h>", toLower(kind))};
  return {};
}

static constexpr std::pair<string_view, string_view> attributesOfProperties[] = {
    {"clockRate", "cudaDevAttrClockRate"},
    {"memoryClockRate", "cudaDevAttrMemoryClockRate"},
    {"computeMode", "cudaDevAttrComputeMode"},
    {"deviceOverlap", "cudaDevAttrGpuOverlap"},
    {"kernelExecTimeoutEnabled", "cudaDevAttrKernelExecTimeout"},
    {"maxTexture1DLinear", "cudaDevAttrMaxTexture1DLinearWidth"},
    {"singleToDoublePrecisionPerfRatio", "cudaDevAttrSingleToDoublePrecisionPerfRatio"},
    {"cooperativeMultiDeviceLaunch", ""},
};

optional<string> attributeForRemovedProperty(string_view field) {
  for (const auto &[property, attribute] : attributesOfProperties)
    if (property == field)
      return string(attribute);
  return {};
}

Words removedProperties() {
  Words names;
  for (const auto &[property, attribute] : attributesOfProperties)
    names.emplace_back(property);
  return names;
}

string_view deviceCounterpartOf(string_view function) {
  static constexpr std::pair<string_view, string_view> counterparts[] = {
      {"rand srand random drand48",
       "use cuRAND's device functions, from <curand_kernel.h>, with a state for each thread"},
      {"exit abort", "stop the kernel with `__trap()` or `assert`; the host then gets an error"},
      {"fprintf puts", "print with `printf`"}};
  for (const auto &[functions, advice] : counterparts)
    if (has(split(functions, ' '), function))
      return advice;
  return "";
}

const vector<ChangedSignature> &signaturesChangedInCuda13() {
  constexpr string_view edgeData = "pass `nullptr` for the new edge data parameter, which comes before the count";
  static const vector<ChangedSignature> changes = {
      {"cuCtxCreate", "cuCtxCreate_v4", "pass `nullptr` as the new second argument, a `CUctxCreateParams *`", 1,
       "nullptr"},
      {"cudaGraphAddDependencies", "cudaGraphAddDependencies", edgeData, 3, "nullptr"},
      {"cudaGraphRemoveDependencies", "cudaGraphRemoveDependencies", edgeData, 3, "nullptr"},
      {"cudaGraphGetEdges", "cudaGraphGetEdges", edgeData, 3, "nullptr"},
      {"cudaGraphAddNode", "cudaGraphAddNode", edgeData, 3, "nullptr"},
      {"cudaGraphNodeGetDependencies", "cudaGraphNodeGetDependencies", edgeData, 2, "nullptr"},
      {"cudaGraphNodeGetDependentNodes", "cudaGraphNodeGetDependentNodes", edgeData, 2, "nullptr"},
      {"cudaStreamUpdateCaptureDependencies", "cudaStreamUpdateCaptureDependencies", edgeData, 2, "nullptr"},
      {.name = "cudaMemAdvise", .versionedName = "cudaMemAdvise", .position = 3, .afterLocation = ""},
      {.name = "cudaMemPrefetchAsync", .versionedName = "cudaMemPrefetchAsync", .position = 2, .afterLocation = ", 0"},
  };
  return changes;
}

} // namespace nvplus
