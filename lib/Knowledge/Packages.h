// The packages that CUDA's headers come in. Minimal installs, containers and conda leave most of them out.
#pragma once

#include "Support/Text.h"

namespace nvplus {

struct Package {
  string_view title;
  string_view inConda;
  /// Its name in NVIDIA's apt repository, less the version; empty if it is no part of the toolkit.
  string_view inToolkit;
};

/// Only for a header that really exists, so that a misspelt one gets no advice.
optional<Package> packageOf(string_view header);

} // namespace nvplus
