#include "Legacy/Overlay.h"

#include "Knowledge/Successors.h"
#include "Legacy/TextureReferences.h"
#include "Options/Quoting.h"
#include "Support/Pattern.h"

namespace nvplus {

static constexpr string_view legacyHeaders =
#include "legacy-headers.inc"
    ;

static constexpr string_view onDemandHeaders =
#include "on-demand-headers.inc"
    ;

/// Each with the header that has what is left of it.
static constexpr std::pair<string_view, string_view> movedHeaders[] = {
    {"nvToolsExt.h", "nvtx3/nvToolsExt.h"},
    {"nvToolsExtCuda.h", "nvtx3/nvToolsExtCuda.h"},
    {"nvToolsExtCudaRt.h", "nvtx3/nvToolsExtCudaRt.h"},
    {"cuda_texture_types.h", "cuda_runtime.h"},
    {"cuda_surface_types.h", "cuda_runtime.h"},
    {"texture_fetch_functions.h", "cuda_runtime.h"},
    {"surface_functions.h", "cuda_runtime.h"},
    {"math_functions.hpp", "cuda_runtime.h"},
    {"device_functions.hpp", "cuda_runtime.h"},
    {"thrust/limits.h", "thrust/functional.h"},
    {"thrust/optional.h", "thrust/functional.h"},
    {"thrust/type_traits/logical_metafunctions.h", "thrust/functional.h"},
    {"thrust/type_traits/remove_cvref.h", "thrust/functional.h"},
    {"thrust/type_traits/void_t.h", "thrust/functional.h"},
    {"cub/util_compiler.cuh", "cub/config.cuh"},
    {"cub/util_deprecated.cuh", "cub/config.cuh"},
    {"cub/iterator/constant_input_iterator.cuh", "nvcc-plus/iterators.cuh"},
    {"cub/iterator/counting_input_iterator.cuh", "nvcc-plus/iterators.cuh"},
    {"cub/iterator/discard_output_iterator.cuh", "nvcc-plus/iterators.cuh"},
    {"cub/iterator/transform_input_iterator.cuh", "nvcc-plus/iterators.cuh"}};

string successorOfHeader(string_view header) {
  for (const auto &[moved, successor] : movedHeaders)
    if (moved == header)
      return string(successor);
  return "";
}

bool isSuppliedByLegacy(string_view name) {
  if (name.starts_with("cudaDeviceProp::"))
    return attributeForRemovedProperty(after(name, "::")).has_value();
  if (name.starts_with('<') && !successorOfHeader(before(name.substr(1), ">")).empty())
    return true;
  return isNameOfTextureReferences(name) || !embeddedHeaderThatSupplies(legacyHeaders, before(name, "(")).empty();
}

string headerOnDemandFor(string_view name) { return embeddedHeaderThatSupplies(onDemandHeaders, name); }

/// `ahead` and `behind` are read around the outermost header of a `family` alone, since the toolkit's headers
/// include each other before they are complete.
static string wrapperOf(string_view header, string_view family, string_view ahead, string_view behind) {
  return fmt::format("#pragma GCC system_header\n#ifdef NVCC_PLUS_INSIDE_{1}\n#include_next <{0}>\n#else\n"
                     "#define NVCC_PLUS_INSIDE_{1}\n{2}#include_next <{0}>\n#undef NVCC_PLUS_INSIDE_{1}\n{3}#endif\n",
                     header, family, ahead, behind);
}

static string includesOf(std::initializer_list<string_view> headers, string_view folder = "nvcc-plus/") {
  string lines;
  for (const string_view header : headers)
    lines += fmt::format("#include <{}{}>\n", folder, header);
  return lines;
}

/// The removed members take the place of reserved ones, so the struct stays the one that other objects know.
/// Empty if it has them still, or has no room.
static string typesWithOldProperties(const string &includeFolder) {
  const string path = joinPath(includeFolder, "driver_types.h"), text = readFile(path).value_or("");
  const string_view members = before(after(text, "__device_builtin__ cudaDeviceProp"), "};");
  const Words reserved = search(members, R"(int +reserved\[([0-9]+)\];)");
  const Words names = removedProperties();
  if (reserved.empty() || containsWord(members, names[0]) || toNumber(reserved[1]) <= names.size())
    return "";
  const size_t left = toNumber(reserved[1]).value_or(0) - names.size();
  const string patched =
      replaceAll(members, reserved[0], fmt::format("int reserved[{}], {};", left, join(names, ", ")));
  return "#define NVCC_PLUS_LEGACY_PROPERTIES\n" + asCopyOf(path, replaceAll(text, members, patched));
}

/// Those that reach the toolkit's own driver_types.h as a neighbour, past any folder of ours.
static Words headersThatReachTypes(const string &includeFolder) {
  std::map<string, string> texts;
  for (const string &name : listFolder(includeFolder))
    if (name.ends_with(".h") &&
        startsWithAny(name, {"cu", "builtin", "channel", "driver", "library", "npp", "nvj", "texture", "surface"}))
      texts[name] = readFile(joinPath(includeFolder, name)).value_or("");
  Words reaching = {"driver_types.h"};
  for (size_t next = 0; next < reaching.size(); ++next)
    for (const auto &[name, text] : texts)
      if (contains(text, "include \"" + reaching[next] + '"') || contains(text, "include <" + reaching[next] + '>'))
        addOnce(reaching, name);
  return reaching;
}

/// Before sm_60, projects defined `atomicAdd` for doubles themselves. As a template, the toolkit's gives way to theirs.
static void addYieldingAtomics(const string &includeFolder, Cache::Files &files, string &ahead, string &behind) {
  constexpr string_view declaration = "__SM_60_ATOMIC_FUNCTIONS_DECL__ double atomicAdd(";
  for (const auto &[name, head] : {std::pair{"sm_60_atomic_functions.h", "template <class = void> "},
                                   {"sm_60_atomic_functions.hpp", "template <class> "}}) {
    const string path = joinPath(includeFolder, name), text = readFile(path).value_or("");
    if (!contains(text, declaration))
      return;
    files[string("nvcc-plus/") + name] =
        asCopyOf(path, replaceAll(text, declaration, string(head).append(declaration)));
  }
  ahead += "#if defined(NVCC_PLUS_WARPS_IN_STEP) && __cplusplus >= 201103L && !defined(__SM_60_ATOMIC_FUNCTIONS_H__)\n"
           "#define __SM_60_ATOMIC_FUNCTIONS_H__\n#define NVCC_PLUS_OWES_ATOMICS\n#endif\n";
  behind = "#ifdef NVCC_PLUS_OWES_ATOMICS\n#undef NVCC_PLUS_OWES_ATOMICS\n#undef __SM_60_ATOMIC_FUNCTIONS_H__\n" +
           includesOf({"sm_60_atomic_functions.h"}) + "#endif\n" + behind;
}

static void addTemplateLibraries(const string &cccl, Cache::Files &files) {
  files["thrust/functional.h"] = wrapperOf("thrust/functional.h", "FUNCTIONAL", "", includesOf({"thrust.h"}));
  // Old releases brought these along, and old code counts on that.
  files["thrust/device_vector.h"] =
      wrapperOf("thrust/device_vector.h", "VECTOR", "",
                "#if THRUST_VERSION >= 300000 && defined(__CUDACC__) && !defined(NVCC_PLUS_INSIDE_CUB)\n" +
                    includesOf({"host_vector.h", "execution_policy.h", "functional.h", "tuple.h", "pair.h", "extrema.h",
                                "reduce.h", "sequence.h", "count.h", "sort.h"},
                               "thrust/") +
                    "#endif\n");
  for (const string &header : listTree(joinPath(cccl, "cub")))
    if (header.ends_with(".cuh") && !containsAny(header, {"detail/", "dispatch/", "specializations/", "agent/",
                                                          "config", "version", "namespace", "macro", "dialect"}))
      files["cub/" + header] = wrapperOf("cub/" + header, "CUB", "", includesOf({"cub.cuh"}));
  files["cub/cub.cuh"] = wrapperOf("cub/cub.cuh", "CUB", "", includesOf({"cub.cuh", "iterators.cuh"}));
}

static string ifReferencesAreWanted(const string &lines) {
  return fmt::format("#ifdef {}\n{}#endif\n", textureReferencesMacro, lines);
}

/// Adds to the lines that go ahead of <cuda_runtime.h>, and behind any header of the toolkit.
static void addTextureReferences(Cache::Files &files, string &aheadOfRuntime, string &behind) {
  const Cache::Files headers = textureHeaders();
  files.insert(headers.begin(), headers.end());
  files["crt/host_runtime.h"] = wrapperOf("crt/host_runtime.h", "STUBS", "", includesOf({"textures/stubs.h"}));
  files["nvcc-plus/textures.h"] =
      withoutUsersMacros(includesOf({"textures/calls.h"}) + "#ifndef NVCC_PLUS_INSIDE_TOOLKIT\n" +
                             includesOf({"textures/references.h"}) + "#endif\n",
                         headers);
  aheadOfRuntime += ifReferencesAreWanted("#include <cuda_runtime_api.h>\n" + includesOf({"textures.h"}));
  behind += ifReferencesAreWanted(includesOf({"textures.h"}));
}

static Cache::Files overlayFilesFor(const string &includeFolder) {
  Cache::Files files = embeddedHeaders(legacyHeaders);
  files.merge(embeddedHeaders(onDemandHeaders));
  string &deviceFunctions = files["nvcc-plus/device.cuh"];
  deviceFunctions = withoutUsersMacros(deviceFunctions, {{"", deviceFunctions}});
  files["nvcc-plus/types.h"] = typesWithOldProperties(includeFolder);
  // If the toolkit's own was read first, its struct lacks the members.
  const string ahead = fmt::format("#if !defined(__DRIVER_TYPES_H__) && !defined({})\n{}#endif\n", exactNamesMacro,
                                   includesOf({"types.h"}));
  string behind = includesOf({"runtime.h", "driver.h", "device.cuh", "libraries.h"}), aheadOfRuntime = ahead;
  if (!contains(readFile(joinPath(includeFolder, "texture_types.h")).value_or(""), "textureReference"))
    addTextureReferences(files, aheadOfRuntime, behind);
  for (const string &header : headersThatReachTypes(includeFolder))
    files[header] = wrapperOf(header, "TOOLKIT", ahead, behind);
  files["cuda.h"] = wrapperOf("cuda.h", "DRIVER", "", includesOf({"driver.h"}));
  string behindRuntime = behind;
  addYieldingAtomics(includeFolder, files, aheadOfRuntime, behindRuntime);
  files["cuda_runtime.h"] = wrapperOf("cuda_runtime.h", "TOOLKIT", aheadOfRuntime, behindRuntime);

  const string cccl = joinPath(includeFolder, "cccl");
  if (isFolder(cccl))
    addTemplateLibraries(cccl, files);
  for (const auto &[header, successor] : movedHeaders)
    if (!exists(joinPath(includeFolder, header)) && !exists(joinPath(cccl, header)))
      files[string(header)] = standInHeader(header, successor);
  return files;
}

optional<LegacyOverlay> provideLegacyOverlay(const string &includeFolder, Cache &cache) {
  return provideOverlayOf(includeFolder, "driver_types.h", overlayFilesFor, cache);
}

} // namespace nvplus
