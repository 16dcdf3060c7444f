// File: device.cuh
// The device functions that went. Each takes any arguments, so that a project's own of the same name wins.
// Supplies: __shfl __shfl_up __shfl_down __shfl_xor float_as_int int_as_float float_as_uint uint_as_float saturate
// Supplies: mul24 umul24 mulhi mul64hi float2int float2uint int2float uint2float
#if defined(__CUDACC__) && defined(__CUDA_RUNTIME_H__) && CUDART_VERSION >= 12000 && __cplusplus >= 201103L &&         \
    !defined(NVCC_PLUS_LEGACY_DEVICE)
#define NVCC_PLUS_LEGACY_DEVICE
#define NVCC_PLUS_DEVICE static __device__ __forceinline__

struct __half;
struct __half2;

extern "C++" {
namespace nvcc_plus {

// Signed only if both factors are.
#define NVCC_PLUS_HIGH(name, Int, ofSigned, ofUnsigned)                                                                \
  NVCC_PLUS_DEVICE Int name(Int a, Int b) { return ofSigned(a, b); }                                                   \
  NVCC_PLUS_DEVICE unsigned Int name(Int a, unsigned Int b) { return ofUnsigned(a, b); }                               \
  NVCC_PLUS_DEVICE unsigned Int name(unsigned Int a, Int b) { return ofUnsigned(a, b); }                               \
  NVCC_PLUS_DEVICE unsigned Int name(unsigned Int a, unsigned Int b) { return ofUnsigned(a, b); }
NVCC_PLUS_HIGH(high32, int, __mulhi, __umulhi)
NVCC_PLUS_HIGH(high64, long long, __mul64hi, __umul64hi)

#define NVCC_PLUS_ROUNDED(name, From, To, usual)                                                                       \
  NVCC_PLUS_DEVICE To name##Rounded(From value, cudaRoundMode mode = usual) {                                          \
    if (mode == cudaRoundNearest || mode == cudaRoundZero)                                                             \
      return mode == cudaRoundZero ? __##name##_rz(value) : __##name##_rn(value);                                      \
    return mode == cudaRoundPosInf ? __##name##_ru(value) : __##name##_rd(value);                                      \
  }
NVCC_PLUS_ROUNDED(float2int, float, int, cudaRoundZero)
NVCC_PLUS_ROUNDED(float2uint, float, unsigned, cudaRoundZero)
NVCC_PLUS_ROUNDED(int2float, int, float, cudaRoundNearest)
NVCC_PLUS_ROUNDED(uint2float, unsigned, float, cudaRoundNearest)

// The types that a shuffle takes; others convert to one of them.
__device__ int shuffled(int);
__device__ unsigned shuffled(unsigned);
__device__ long shuffled(long);
__device__ unsigned long shuffled(unsigned long);
__device__ long long shuffled(long long);
__device__ unsigned long long shuffled(unsigned long long);
__device__ float shuffled(float);
__device__ double shuffled(double);
template <class T> struct HalfType {};
template <> struct HalfType<__half> { typedef __half Type; };
template <> struct HalfType<__half2> { typedef __half2 Type; };
template <class T> __device__ typename HalfType<T>::Type shuffled(const T &);

template <size_t Size> struct WordOf { typedef unsigned Type; };
template <> struct WordOf<8> { typedef unsigned long long Type; };

// The last operand holds the lanes that a segment leaves out, and the highest lane that may be read.
#define NVCC_PLUS_SHUFFLE(mode, highestLane)                                                                           \
  NVCC_PLUS_DEVICE void mode##Word(unsigned &word, int lane, int width) {                                              \
    asm volatile("shfl." #mode ".b32 %0, %0, %1, %2;" : "+r"(word) : "r"(lane), "r"((32 - width) << 8 | highestLane)); \
  }                                                                                                                    \
  NVCC_PLUS_DEVICE void mode##Word(unsigned long long &word, int lane, int width) {                                    \
    unsigned low, high;                                                                                                \
    asm("mov.b64 {%0, %1}, %2;" : "=r"(low), "=r"(high) : "l"(word));                                                  \
    mode##Word(high, lane, width);                                                                                     \
    mode##Word(low, lane, width);                                                                                      \
    asm("mov.b64 %0, {%1, %2};" : "=l"(word) : "r"(low), "r"(high));                                                   \
  }                                                                                                                    \
  template <class T> NVCC_PLUS_DEVICE auto mode(T given, int lane, int width = 32)->decltype(shuffled(given)) {        \
    decltype(shuffled(given)) value = given;                                                                           \
    typename WordOf<sizeof value>::Type word = 0;                                                                      \
    memcpy(&word, &value, sizeof value);                                                                               \
    mode##Word(word, lane, width);                                                                                     \
    memcpy(static_cast<void *>(&value), &word, sizeof value);                                                          \
    return value;                                                                                                      \
  }
NVCC_PLUS_SHUFFLE(idx, 31)
NVCC_PLUS_SHUFFLE(up, 0)
NVCC_PLUS_SHUFFLE(down, 31)
NVCC_PLUS_SHUFFLE(bfly, 31)

} // namespace nvcc_plus

// In a namespace, so that a project may declare anything under these names.
namespace nvcc_plus_names {

#define NVCC_PLUS_FORWARD(name, target)                                                                                \
  template <class... Arguments> NVCC_PLUS_DEVICE auto name(Arguments... arguments)->decltype(target(arguments...)) {   \
    return target(arguments...);                                                                                       \
  }

NVCC_PLUS_FORWARD(float_as_int, __float_as_int)
NVCC_PLUS_FORWARD(int_as_float, __int_as_float)
NVCC_PLUS_FORWARD(float_as_uint, __float_as_uint)
NVCC_PLUS_FORWARD(uint_as_float, __uint_as_float)
NVCC_PLUS_FORWARD(saturate, __saturatef)
NVCC_PLUS_FORWARD(mul24, __mul24)
NVCC_PLUS_FORWARD(umul24, __umul24)
NVCC_PLUS_FORWARD(mulhi, nvcc_plus::high32)
NVCC_PLUS_FORWARD(mul64hi, nvcc_plus::high64)
NVCC_PLUS_FORWARD(float2int, nvcc_plus::float2intRounded)
NVCC_PLUS_FORWARD(float2uint, nvcc_plus::float2uintRounded)
NVCC_PLUS_FORWARD(int2float, nvcc_plus::int2floatRounded)
NVCC_PLUS_FORWARD(uint2float, nvcc_plus::uint2floatRounded)

#if CUDART_VERSION >= 13000 && defined(NVCC_PLUS_WARPS_IN_STEP)
#ifndef __shfl
NVCC_PLUS_FORWARD(__shfl, nvcc_plus::idx)
#endif
#ifndef __shfl_up
NVCC_PLUS_FORWARD(__shfl_up, nvcc_plus::up)
#endif
#ifndef __shfl_down
NVCC_PLUS_FORWARD(__shfl_down, nvcc_plus::down)
#endif
#ifndef __shfl_xor
NVCC_PLUS_FORWARD(__shfl_xor, nvcc_plus::bfly)
#endif
#endif

} // namespace nvcc_plus_names
using namespace nvcc_plus_names;
}
#endif
