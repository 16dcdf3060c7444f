// Exact equivalents of newer intrinsics, for --plus-backport. Each is a template, so that a function of
// the same name from the toolkit or from the project is preferred to it. Backport.cpp turns each LACKS
// into a test of __CUDA_ARCH__ that fits the toolkit.
#if defined(__CUDACC__) && defined(__CUDA_ARCH__) && __cplusplus >= 201103L
#pragma GCC system_header

struct __half;
struct __half2;
struct __nv_bfloat16;
struct __nv_bfloat162;

namespace nvcc_plus_backport {

// Puts off the need for T's definition until a call.
template <class T, int> struct Later { typedef T type; };

// Integer operations keep subnormals whatever -ftz says, and order -0 below +0 as the hardware does.
template <unsigned infinity, bool larger, bool keepsNan> __device__ inline unsigned pick(unsigned a, unsigned b) {
  const bool aIsNan = (a & 0x7fff) > infinity, bIsNan = (b & 0x7fff) > infinity;
  if (keepsNan ? aIsNan || bIsNan : aIsNan && bIsNan)
    return 0x7fff;
  if (aIsNan || bIsNan)
    return aIsNan ? b : a;
  const unsigned aRank = a & 0x8000 ? a ^ 0xffff : a | 0x8000, bRank = b & 0x8000 ? b ^ 0xffff : b | 0x8000;
  return (aRank > bRank) == larger ? a : b;
}

template <unsigned infinity, bool larger, bool keepsNan, class T> __device__ inline T pickEach(T a, T b) {
  unsigned short left[sizeof(T) / 2], right[sizeof(T) / 2];
  memcpy(left, &a, sizeof(T));
  memcpy(right, &b, sizeof(T));
  for (unsigned lane = 0; lane < sizeof(T) / 2; ++lane)
    left[lane] = static_cast<unsigned short>(pick<infinity, larger, keepsNan>(left[lane], right[lane]));
  memcpy(static_cast<void *>(&a), left, sizeof(T));
  return a;
}

// Adds the products of a's parts with b's bytes from `firstByte` on. Sums wrap around.
template <class Part, class Byte, int firstByte, class A, class B>
__device__ inline unsigned dot(A a, B b, unsigned sum) {
  Part parts[4 / sizeof(Part)];
  Byte bytes[4];
  memcpy(parts, &a, 4);
  memcpy(bytes, &b, 4);
  for (unsigned at = 0; at < 4 / sizeof(Part); ++at)
    sum += static_cast<unsigned>(parts[at] * bytes[firstByte + at]);
  return sum;
}

} // namespace nvcc_plus_backport

#define NVCC_PLUS_PICK(name, T, infinity, larger, keepsNan)                                                            \
  template <int N = 0> __device__ inline typename nvcc_plus_backport::Later<T, N>::type name(                          \
      const typename nvcc_plus_backport::Later<T, N>::type a,                                                          \
      const typename nvcc_plus_backport::Later<T, N>::type b) {                                                        \
    return nvcc_plus_backport::pickEach<infinity, larger, keepsNan>(a, b);                                             \
  }
#define NVCC_PLUS_MAX_AND_MIN(max, min, T, infinity, keepsNan)                                                         \
  NVCC_PLUS_PICK(max, T, infinity, true, keepsNan)                                                                     \
  NVCC_PLUS_PICK(min, T, infinity, false, keepsNan)

#if LACKS("__hmax")
NVCC_PLUS_MAX_AND_MIN(__hmax, __hmin, __half, 0x7c00, false)
#endif
#if LACKS("__hmax2")
NVCC_PLUS_MAX_AND_MIN(__hmax2, __hmin2, __half2, 0x7c00, false)
#endif
#if LACKS("__hmax_nan")
NVCC_PLUS_MAX_AND_MIN(__hmax_nan, __hmin_nan, __half, 0x7c00, true)
#endif
#if LACKS("__hmax2_nan")
NVCC_PLUS_MAX_AND_MIN(__hmax2_nan, __hmin2_nan, __half2, 0x7c00, true)
#endif
#if LACKS("__hmax(__nv_bfloat16)")
NVCC_PLUS_MAX_AND_MIN(__hmax, __hmin, __nv_bfloat16, 0x7f80, false)
#endif
#if LACKS("__hmax2(__nv_bfloat162)")
NVCC_PLUS_MAX_AND_MIN(__hmax2, __hmin2, __nv_bfloat162, 0x7f80, false)
#endif
#if LACKS("__hmax_nan(__nv_bfloat16)")
NVCC_PLUS_MAX_AND_MIN(__hmax_nan, __hmin_nan, __nv_bfloat16, 0x7f80, true)
#endif
#if LACKS("__hmax2_nan(__nv_bfloat162)")
NVCC_PLUS_MAX_AND_MIN(__hmax2_nan, __hmin2_nan, __nv_bfloat162, 0x7f80, true)
#endif

#if LACKS("atomicAdd(double)")
template <int = 0> __device__ inline double atomicAdd(double *address, double amount) {
  unsigned long long *cell = reinterpret_cast<unsigned long long *>(address);
  unsigned long long seen = *cell, expected;
  do {
    expected = seen;
    const double old = __longlong_as_double(static_cast<long long>(expected));
    // In global memory the instruction passes a NaN on as it is, where an addition would make it quiet.
    const bool keepsNan = __isGlobal(address) && (isnan(old) || isnan(amount));
    const double sum = !keepsNan ? __dadd_rn(old, amount) : isnan(amount) ? amount : old;
    seen = atomicCAS(cell, expected, static_cast<unsigned long long>(__double_as_longlong(sum)));
  } while (seen != expected);
  return __longlong_as_double(static_cast<long long>(seen));
}
#endif

#define NVCC_PLUS_DOT(name, Sum, A, B, Part, Byte, firstByte)                                                          \
  template <int = 0> __device__ inline Sum name(A a, B b, Sum sum) {                                                   \
    return static_cast<Sum>(nvcc_plus_backport::dot<Part, Byte, firstByte>(a, b, static_cast<unsigned>(sum)));         \
  }
#define NVCC_PLUS_DOTS(name, Part, Vector, firstByte)                                                                  \
  NVCC_PLUS_DOT(name, int, int, int, signed Part, signed char, firstByte)                                              \
  NVCC_PLUS_DOT(name, int, Vector, char4, signed Part, signed char, firstByte)                                         \
  NVCC_PLUS_DOT(name, unsigned, unsigned, unsigned, unsigned Part, unsigned char, firstByte)                           \
  NVCC_PLUS_DOT(name, unsigned, u##Vector, uchar4, unsigned Part, unsigned char, firstByte)

#if LACKS("__dp4a")
NVCC_PLUS_DOTS(__dp4a, char, char4, 0)
NVCC_PLUS_DOTS(__dp2a_lo, short, short2, 0)
NVCC_PLUS_DOTS(__dp2a_hi, short, short2, 2)
#endif

// The ballot leaves out lanes that are in the mask and have exited.
#define NVCC_PLUS_REDUCE(name, T, combined)                                                                            \
  template <int = 0> __device__ inline T name(unsigned mask, T value) {                                                \
    unsigned lanes = __ballot_sync(mask, 1);                                                                           \
    T a = __shfl_sync(mask, value, __ffs(static_cast<int>(lanes)) - 1);                                                \
    while (lanes &= lanes - 1) {                                                                                       \
      const T b = __shfl_sync(mask, value, __ffs(static_cast<int>(lanes)) - 1);                                        \
      a = combined;                                                                                                    \
    }                                                                                                                  \
    return a;                                                                                                          \
  }

#if LACKS("__reduce_add_sync")
NVCC_PLUS_REDUCE(__reduce_add_sync, unsigned, a + b)
NVCC_PLUS_REDUCE(__reduce_add_sync, int, static_cast<int>(static_cast<unsigned>(a) + static_cast<unsigned>(b)))
NVCC_PLUS_REDUCE(__reduce_min_sync, unsigned, a < b ? a : b)
NVCC_PLUS_REDUCE(__reduce_min_sync, int, a < b ? a : b)
NVCC_PLUS_REDUCE(__reduce_max_sync, unsigned, a < b ? b : a)
NVCC_PLUS_REDUCE(__reduce_max_sync, int, a < b ? b : a)
NVCC_PLUS_REDUCE(__reduce_and_sync, unsigned, (a & b))
NVCC_PLUS_REDUCE(__reduce_or_sync, unsigned, a | b)
NVCC_PLUS_REDUCE(__reduce_xor_sync, unsigned, a ^ b)
#endif

#undef NVCC_PLUS_PICK
#undef NVCC_PLUS_MAX_AND_MIN
#undef NVCC_PLUS_DOT
#undef NVCC_PLUS_DOTS
#undef NVCC_PLUS_REDUCE
#endif
