#pragma once

#include <stdexcept>

namespace nvplus {

/// A mistake in how we were called. It ends us with status 2.
struct UsageError : std::runtime_error {
  using runtime_error::runtime_error;
};

} // namespace nvplus
