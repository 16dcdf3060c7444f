// File: dispatch.h
// Lets the AT_DISPATCH macros take `tensor.type()` again.
// Supplies: AT_DISPATCH_ALL_TYPES_AND_HALF AT_DISPATCH_ALL_TYPES_AND_HALF_AND_COMPLEX
#pragma once
#pragma GCC system_header

namespace detail {
template <class Properties> auto scalar_type(const Properties &type) -> decltype(type.scalarType()) {
  return type.scalarType();
}
} // namespace detail

#ifndef AT_DISPATCH_ALL_TYPES_AND_HALF
#define AT_DISPATCH_ALL_TYPES_AND_HALF(...) AT_DISPATCH_ALL_TYPES_AND(at::kHalf, __VA_ARGS__)
#endif
#ifndef AT_DISPATCH_ALL_TYPES_AND_HALF_AND_COMPLEX
#define AT_DISPATCH_ALL_TYPES_AND_HALF_AND_COMPLEX(...) AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND(at::kHalf, __VA_ARGS__)
#endif
