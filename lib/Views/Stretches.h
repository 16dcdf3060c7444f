// Finds the parts of a preprocessed file that gcc can compile without the front end's help.
#pragma once

#include "Syntax/LineMarker.h"

#include <functional>

namespace nvplus {

/// Whole declarations at file scope, from headers that hold no CUDA code.
struct Stretch {
  size_t begin = 0, end = 0; ///< each is the start of a marker
  /// Where it starts, in words that are the same in both views.
  string site;
  LineMarker marker; ///< the first
  size_t endOfMarker = 0;
};

/// The toolkit's headers are left to the front end: they take other paths in the two views, and lean on each other.
bool isToolkitHeader(string_view path);

/// Is given a file's name as markers have it.
using FileFilter = std::function<bool(string_view)>;

/// A troubled header counts as host code even if it has `__host__ __device__` functions, or is the toolkit's.
/// With `isWanted`, only the files that it accepts can be in a stretch.
vector<Stretch> findStretches(string_view preprocessed, const Words &troubled, const FileFilter &isWanted = nullptr);

} // namespace nvplus
