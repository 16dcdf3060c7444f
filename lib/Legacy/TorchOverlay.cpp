#include "Legacy/TorchOverlay.h"

#include "Knowledge/TorchNames.h"

namespace nvplus {

static constexpr string_view torchHeaders =
#include "torch-headers.inc"
    ;

/// What is included in the place of a removed header; empty if nothing can be.
static string standInFor(const RemovedFromTorch &removed) {
  if (!removed.newPlace.empty() || !removed.isHeader())
    return string(removed.newPlace);
  const string_view header = removed.header();
  // These compile a file once for each type, which an empty one would silently not do.
  if (contains(header, "Generate"))
    return "";
  if (header.starts_with("TH/"))
    return "nvcc-plus/th.h";
  if (header.starts_with("THC/"))
    return header.ends_with(".cuh") ? "nvcc-plus/thc-device.cuh" : "nvcc-plus/thc.h";
  return "";
}

bool hasTorchStandIn(const string &header) {
  const optional<RemovedFromTorch> removed = findRemovedFromTorch("<" + header + ">");
  return removed && !standInFor(*removed).empty();
}

optional<string> headerThatRestores(string_view name) {
  const string file = embeddedHeaderThatSupplies(torchHeaders, name);
  if (file.empty())
    return {};
  return isOneOf(fileName(file), {"checks.h", "dispatch.h"}) ? "" : file;
}

static Cache::Files torchFilesFor(const string &includeFolder) {
  Cache::Files files = embeddedHeaders(torchHeaders);
  const auto wrap = [&](const string &header, string_view addition) {
    files[header] =
        fmt::format("#pragma GCC system_header\n#include_next <{}>\n#include <nvcc-plus/{}>\n", header, addition);
  };
  wrap("c10/util/Exception.h", "checks.h");
  if (!contains(readFile(joinPath(includeFolder, "ATen/Dispatch.h")).value_or(""), "DeprecatedTypeProperties& t"))
    wrap("ATen/Dispatch.h", "dispatch.h");
  if (exists(joinPath(includeFolder, "THC/THC.h")))
    return files;

  for (const RemovedFromTorch &removed : allRemovedFromTorch()) {
    const string standIn = standInFor(removed), header(removed.header());
    if (standIn.empty() || exists(joinPath(includeFolder, header)))
      continue;
    files[header] = standInHeader(header, standIn);
    // Extensions had these two folders on their include path as well.
    if (header.starts_with("TH"))
      files[string(fileName(header))] = standInHeader(fileName(header), standIn);
  }
  // Some releases keep these two, without what they used to include.
  files["THC/THCAtomics.cuh"] = "#include <nvcc-plus/thc-device.cuh>\n#include <ATen/cuda/Atomic.cuh>\n";
  files["THC/THCDeviceUtils.cuh"] = "#include <nvcc-plus/thc-device.cuh>\n#include <ATen/cuda/DeviceUtils.cuh>\n";
  return files;
}

optional<LegacyOverlay> provideTorchOverlay(const string &includeFolder, Cache &cache) {
  return provideOverlayOf(includeFolder, "ATen/Dispatch.h", torchFilesFor, cache);
}

} // namespace nvplus
