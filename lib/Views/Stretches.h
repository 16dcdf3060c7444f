// Finds the parts of a preprocessed file that gcc can compile without the front end's help.
#pragma once

#include "Syntax/LineMarker.h"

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

/// A troubled header counts as host code even if it has `__host__ __device__` functions, or is the toolkit's.
vector<Stretch> findStretches(string_view preprocessed, const Words &troubled);

} // namespace nvplus
