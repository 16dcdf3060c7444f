// File: cub.cuh
// CUB's removed helpers. It follows the first of CUB's headers.
// Supplies: cub::Sum cub::Difference cub::Division cub::Equality cub::Inequality cub::Max cub::Min cub::max cub::min
// Supplies: cub::Int2Type cub::If cub::Equals cub::EnableIf cub::IsPointer cub::IsVolatile cub::RemoveQualifiers
// Supplies: cub::FpLimits cub::DivideAndRoundUp cub::Swap cub::LaneId cub::WarpId cub::LaneMaskLt cub::LaneMaskLe
// Supplies: cub::LaneMaskGt cub::LaneMaskGe cub::CTA_SYNC cub::CTA_SYNC_AND cub::CTA_SYNC_OR cub::WARP_SYNC
// Supplies: cub::WARP_ALL cub::WARP_ANY cub::WARP_BALLOT cub::SHFL_IDX_SYNC cub::BAR cub::BFI cub::IADD3 cub::PRMT
// Supplies: cub::SHL_ADD cub::SHR_ADD cub::FMUL_RZ cub::FFMA_RZ cub::ThreadTrap
#if defined(CUB_VERSION) && CUB_VERSION >= 300000 && defined(__CUDACC__) && !defined(NVCC_PLUS_LEGACY_CUB)
#define NVCC_PLUS_LEGACY_CUB

#include <cuda/std/functional>
#include <cuda/std/limits>

CUB_NAMESPACE_BEGIN

using Sum = ::cuda::std::plus<>;
using Difference = ::cuda::std::minus<>;
using Division = ::cuda::std::divides<>;
using Equality = ::cuda::std::equal_to<>;
using Inequality = ::cuda::std::not_equal_to<>;

// Each of these four has its own answer for NaN and for zeros of two signs, and libcu++'s have others again.
struct Max {
  template <class A, class B>
  __host__ __device__ constexpr ::cuda::std::common_type_t<A, B> operator()(A &&a, B &&b) const {
    return b > a ? b : a;
  }
};
struct Min {
  template <class A, class B>
  __host__ __device__ constexpr ::cuda::std::common_type_t<A, B> operator()(A &&a, B &&b) const {
    return b < a ? b : a;
  }
};
template <class A, class B> __host__ __device__ constexpr auto(min)(A &&a, B &&b)
    -> decltype(a < b ? static_cast<A &&>(a) : static_cast<B &&>(b)) {
  return a < b ? static_cast<A &&>(a) : static_cast<B &&>(b);
}
template <class A, class B> __host__ __device__ constexpr auto(max)(A &&a, B &&b)
    -> decltype(a < b ? static_cast<B &&>(b) : static_cast<A &&>(a)) {
  return a < b ? static_cast<B &&>(b) : static_cast<A &&>(a);
}

template <int Value> struct Int2Type {
  enum { VALUE = Value };
};
template <bool Test, class Then, class Else> struct If { using Type = ::cuda::std::conditional_t<Test, Then, Else>; };
template <class A, class B> struct Equals {
  enum { VALUE = ::cuda::std::is_same_v<A, B>, NEGATE = !VALUE };
};
template <bool Test, class T = void> struct EnableIf {};
template <class T> struct EnableIf<true, T> { using Type = T; };
template <class T> struct IsPointer {
  enum { VALUE = ::cuda::std::is_pointer_v<T> };
};
template <class T> struct IsVolatile {
  enum { VALUE = ::cuda::std::is_volatile_v<T> };
};
template <class T> struct RemoveQualifiers { using Type = ::cuda::std::remove_cv_t<T>; };

template <class T> struct FpLimits {
  static __host__ __device__ T Max() { return ::cuda::std::numeric_limits<T>::max(); }
  static __host__ __device__ T Lowest() { return ::cuda::std::numeric_limits<T>::lowest(); }
};

template <class N, class D> __host__ __device__ constexpr N DivideAndRoundUp(N n, D d) {
  return static_cast<N>(n / d + (n % d != 0));
}
template <class T> __device__ void Swap(T &a, T &b) {
  const T held = a;
  a = b;
  b = held;
}

#define NVCC_PLUS_REGISTER(function, name)                                                                             \
  __device__ inline unsigned function() {                                                                              \
    unsigned value;                                                                                                    \
    asm volatile("mov.u32 %0, %%" name ";" : "=r"(value));                                                             \
    return value;                                                                                                      \
  }
NVCC_PLUS_REGISTER(LaneId, "laneid")
NVCC_PLUS_REGISTER(WarpId, "warpid")
NVCC_PLUS_REGISTER(LaneMaskLt, "lanemask_lt")
NVCC_PLUS_REGISTER(LaneMaskLe, "lanemask_le")
NVCC_PLUS_REGISTER(LaneMaskGt, "lanemask_gt")
NVCC_PLUS_REGISTER(LaneMaskGe, "lanemask_ge")

__device__ inline void CTA_SYNC() { __syncthreads(); }
__device__ inline int CTA_SYNC_AND(int holds) { return __syncthreads_and(holds); }
__device__ inline int CTA_SYNC_OR(int holds) { return __syncthreads_or(holds); }
__device__ inline void WARP_SYNC(unsigned lanes) { __syncwarp(lanes); }
__device__ inline int WARP_ALL(int holds, unsigned lanes) { return __all_sync(lanes, holds); }
__device__ inline int WARP_ANY(int holds, unsigned lanes) { return __any_sync(lanes, holds); }
__device__ inline int WARP_BALLOT(int holds, unsigned lanes) { return __ballot_sync(lanes, holds); }
__device__ inline unsigned SHFL_IDX_SYNC(unsigned word, int lane, unsigned lanes) {
  return __shfl_sync(lanes, word, lane);
}
__device__ inline unsigned SHFL_IDX_SYNC(unsigned word, int lane, int segment, unsigned lanes) {
  asm volatile("shfl.sync.idx.b32 %0, %0, %1, %2, %3;" : "+r"(word) : "r"(lane), "r"(segment), "r"(lanes));
  return word;
}
__device__ inline void BAR(int threads) { asm volatile("bar.sync 1, %0;" : : "r"(threads)); }
__device__ inline void BFI(unsigned &result, unsigned base, unsigned bits, unsigned start, unsigned count) {
  asm("bfi.b32 %0, %1, %2, %3, %4;" : "=r"(result) : "r"(bits), "r"(base), "r"(start), "r"(count));
}

// Instructions, and not C++, so that flags such as `--use_fast_math` leave them as they were.
#define NVCC_PLUS_OF_THREE(function, Result, T, constraint, instruction)                                               \
  __device__ inline Result function(T a, T b, T c) {                                                                   \
    Result result;                                                                                                     \
    asm(instruction " %0, %1, %2, %3;" : "=" constraint(result) : constraint(a), constraint(b), constraint(c));        \
    return result;                                                                                                     \
  }
NVCC_PLUS_OF_THREE(PRMT, int, unsigned, "r", "prmt.b32")
NVCC_PLUS_OF_THREE(IADD3, unsigned, unsigned, "r", "vadd.u32.u32.u32.add")
NVCC_PLUS_OF_THREE(SHL_ADD, unsigned, unsigned, "r", "vshl.u32.u32.u32.clamp.add")
NVCC_PLUS_OF_THREE(SHR_ADD, unsigned, unsigned, "r", "vshr.u32.u32.u32.clamp.add")
NVCC_PLUS_OF_THREE(FFMA_RZ, float, float, "f", "fma.rz.f32")
__device__ inline float FMUL_RZ(float a, float b) {
  asm("mul.rz.f32 %0, %0, %1;" : "+f"(a) : "f"(b));
  return a;
}
__device__ inline void ThreadTrap() { __trap(); }

CUB_NAMESPACE_END
#endif
