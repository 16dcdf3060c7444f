// Built twice, with SIDE as `old` (backported) and as `new` (native). compare.cu holds them against each other.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#define JOIN(a, b) a##b
#define NAME(side) JOIN(side, Results)

template <class To, class From> static __device__ To bitsAs(From from) {
  To to = {};
  memcpy(static_cast<void *>(&to), &from, sizeof to < sizeof from ? sizeof to : sizeof from);
  return to;
}

static __device__ unsigned scrambled(unsigned x) {
  x = (x ^ x >> 16) * 0x45d9f3b;
  return (x ^ x >> 16) * 0x45d9f3b;
}

// The paired forms get both orders of the pair, one in each lane.
template <class One, class Two> static __device__ unsigned picked(int which, unsigned pair) {
  const One a = bitsAs<One>(pair), b = bitsAs<One>(pair >> 16);
  const Two x = bitsAs<Two>(pair), y = bitsAs<Two>(pair << 16 | pair >> 16);
  switch (which) {
  case 0:
    return bitsAs<unsigned>(__hmax(a, b));
  case 1:
    return bitsAs<unsigned>(__hmin(a, b));
  case 2:
    return bitsAs<unsigned>(__hmax_nan(a, b));
  case 3:
    return bitsAs<unsigned>(__hmin_nan(a, b));
  case 4:
    return bitsAs<unsigned>(__hmax2(x, y));
  case 5:
    return bitsAs<unsigned>(__hmin2(x, y));
  case 6:
    return bitsAs<unsigned>(__hmax2_nan(x, y));
  default:
    return bitsAs<unsigned>(__hmin2_nan(x, y));
  }
}

static __device__ unsigned multiplied(int which, unsigned a) {
  const unsigned b = scrambled(a), c = scrambled(b);
  const int x = a, y = b, z = c;
  switch (which) {
  case 0:
    return __dp4a(a, b, c);
  case 1:
    return __dp4a(x, y, z);
  case 2:
    return __dp2a_lo(a, b, c);
  case 3:
    return __dp2a_lo(x, y, z);
  case 4:
    return __dp2a_hi(a, b, c);
  case 5:
    return __dp2a_hi(x, y, z);
  case 6:
    return __dp4a(bitsAs<uchar4>(a), bitsAs<uchar4>(b), c) ^ __dp4a(bitsAs<char4>(b), bitsAs<char4>(c), x);
  default:
    return __dp2a_lo(bitsAs<ushort2>(a), bitsAs<uchar4>(b), c) ^ __dp2a_hi(bitsAs<short2>(b), bitsAs<char4>(c), x);
  }
}

static __device__ unsigned reduced(int which, unsigned index) {
  const unsigned mask = index / 32 % 2 ? scrambled(index / 32) : ~0u, value = scrambled(index);
  const int number = value;
  if (!(mask >> index % 32 & 1))
    return 0;
  switch (which) {
  case 0:
    return __reduce_add_sync(mask, value);
  case 1:
    return __reduce_add_sync(mask, number);
  case 2:
    return __reduce_min_sync(mask, value);
  case 3:
    return __reduce_min_sync(mask, number);
  case 4:
    return __reduce_max_sync(mask, value);
  case 5:
    return __reduce_max_sync(mask, number);
  case 6:
    return __reduce_and_sync(mask, value | scrambled(value) | index);
  default:
    return __reduce_or_sync(mask, value & scrambled(value) & index) ^ __reduce_xor_sync(mask, value);
  }
}

static __global__ void compute(int operation, unsigned first, unsigned long long *results) {
  const unsigned at = blockIdx.x * blockDim.x + threadIdx.x, index = first + at;
  const int family = operation / 8, which = operation % 8;
  if (family < 4) {
    results[at] = family == 0   ? picked<__half, __half2>(which, index)
                  : family == 1 ? picked<__nv_bfloat16, __nv_bfloat162>(which, index)
                  : family == 2 ? multiplied(which, index)
                                : reduced(which, index);
    return;
  }
  // Every sign and exponent occurs, so zeros, subnormals, infinities and NaNs do too.
  const auto number = [](unsigned high, unsigned low) { return __hiloint2double(high, high & 0xfffff ? low : 0); };
  results[at] = __double_as_longlong(number(index, scrambled(index)));
  atomicAdd(reinterpret_cast<double *>(results + at),
            number(index % 2 ? scrambled(index) : index << 19 & ~0xfffffu, index));
}

void NAME(SIDE)(int operation, unsigned first, unsigned count, unsigned long long *results) {
  compute<<<count / 256, 256>>>(operation, first, results);
}
