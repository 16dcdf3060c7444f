// fmt's own code, compiled once. Debian has no static libfmt, and the header-only form in every batch doubles the
// time of a build.
#define FMT_HEADER_ONLY
#include <fmt/format.h>

// Every `fmt::format` ends in this function. Taking its address makes the compiler emit it.
[[gnu::used]] static std::string (*const vformat)(fmt::string_view, fmt::format_args) = &fmt::vformat;
