// What nvcc-plus and its preloaded library agree on.
#pragma once

namespace nvplus::reach {

/// Names the nvcc-plus that gets the compilers. Without it the library does nothing.
inline constexpr const char *programVariable = "NVCC_PLUS_REACH";
/// Set if a compiler that is not installed is to be handed over too.
inline constexpr const char *absentVariable = "NVCC_PLUS_REACH_ABSENT";
/// Set for the compilers that we start.
inline constexpr const char *insideVariable = "NVCC_PLUS_INSIDE";
inline constexpr const char *preloadVariable = "LD_PRELOAD";
/// Comes first, and then the compiler's path and its arguments.
inline constexpr const char *option = "--plus-reached";
inline constexpr const char *sanitizerOption = "verify_asan_link_order=0";

} // namespace nvplus::reach
