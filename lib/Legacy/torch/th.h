// File: th.h
// The helpers of TH, PyTorch's former library for the CPU. Its tensors do not come back.
// Supplies: THError THArgCheck THAssert THAssertMsg THMin THMax THHalf
#pragma once
#pragma GCC system_header

#include <nvcc-plus/th-blas.h>

#include <c10/util/Exception.h>
#include <c10/util/Half.h>

#include <cassert>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdio>
#include <cstring>
#include <ctime>

namespace nvcc_plus {
/// TH's messages were formats of printf's.
inline std::string printed(const char *format = "", ...) {
  char text[2048];
  va_list values;
  va_start(values, format);
  vsnprintf(text, sizeof text, format, values);
  va_end(values);
  return text;
}
} // namespace nvcc_plus

typedef c10::Half THHalf;

#ifndef THError
#define THError(...) TORCH_CHECK(false, nvcc_plus::printed(__VA_ARGS__))
#endif
#ifndef THArgCheck
#define THArgCheck(condition, position, ...)                                                                           \
  TORCH_CHECK(condition, "invalid argument ", position, ": ", nvcc_plus::printed(__VA_ARGS__))
#endif
#ifndef THAssert
#define THAssert(condition) TORCH_INTERNAL_ASSERT(condition)
#endif
#ifndef THAssertMsg
#define THAssertMsg(condition, ...) TORCH_INTERNAL_ASSERT(condition, nvcc_plus::printed(__VA_ARGS__))
#endif
#ifndef THMin
#define THMin(a, b) ((a) < (b) ? (a) : (b))
#define THMax(a, b) ((a) > (b) ? (a) : (b))
#endif
