// The folder of the project that is built. A compiler cache must not see where it lies, or no other copy would hit.
#pragma once

#include "Platform/Command.h"

namespace nvplus {

/// `run` sets it for its compiles.
inline const string checkoutVariable = "NVCC_PLUS_CHECKOUT";

struct Checkout {
  string root, workingFolder;

  /// Without `run`, it is the git repository around the working folder, or else that folder.
  static Checkout ofBuild();
  /// Nothing unless the path is absolute, and both it and the working folder lie in the checkout.
  optional<string> relativePathOf(string_view path) const;
};

/// The folders that the nearest .gitmodules above a file names, and that have no files. A zip file has that list too.
Words findEmptySubmodules(const string &file);

/// sccache asks nvcc for its steps, and these state the source's real path. Under this name we answer in its place.
inline constexpr string_view listerName = "nvcc-plus-lister";
inline const string listedNvccVariable = "NVCC_PLUS_LISTED_NVCC";
Exit runLister(const Words &arguments);

} // namespace nvplus
