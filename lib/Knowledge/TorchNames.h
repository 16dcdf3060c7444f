// Names and headers of PyTorch's C++ API that old extensions use, or that need a header of their own.
#pragma once

#include "Support/Text.h"

namespace nvplus {

struct TorchName {
  /// One that ends in `*` stands for all that start so. A header is in angle brackets.
  string_view name;
  /// False for one that only needs its header.
  bool isRemoved = true;
  /// What takes its place as it is, and the header that has that; either may be empty.
  string_view replacement, header;
  /// For a change that is more than a new name.
  string_view advice;

  /// Its first argument was a `THCState *`, which the replacement does not take.
  bool tookState() const { return startsWithAny(name, {"THCudaMalloc", "THCudaFree", "THCState_"}); }
};

/// Null if the table lacks it.
const TorchName *findTorchName(string_view name);

/// A row of the table that `tools/compare_torch.py` derives from PyTorch's releases.
struct RemovedFromTorch {
  /// A header is in angle brackets.
  string_view name;
  /// Of those that were compared.
  string_view lastRelease;
  /// For a header that has moved.
  string_view newPlace;

  bool isHeader() const { return name.starts_with('<'); }
  string_view header() const { return before(after(name, "<"), ">"); }
};

vector<RemovedFromTorch> allRemovedFromTorch();
optional<RemovedFromTorch> findRemovedFromTorch(string_view name);

} // namespace nvplus
