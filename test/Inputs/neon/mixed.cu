#include <arm_neon.h>
#include <cstdio>
#include <vector>
float peak(float32x4_t v);
__global__ void clear(float *x) { *x = 0; }
template <class T> T twice(T v) { return v + v; }
int main() {
  const std::vector<float> x{1, 2, 3, 4, 5, 6, 7, 8};
  const auto v = vld1q_f32(x.data());
  const float32x4x2_t pairs = vld2q_f32(x.data());
  const auto fused = [&](float32x4_t a) { return vfmaq_f32(a, pairs.val[0], pairs.val[1]); };
  const uint8x16_t bytes = vshlq_n_u8(vextq_u8(vdupq_n_u8(3), vdupq_n_u8(5), 4), 2);
  const poly16x8_t product = vmull_p8(vdup_n_p8(7), vdup_n_p8(3));
  std::printf("%g %g %g %g %d %d\n", vaddvq_f32(twice(v)), vgetq_lane_f32(fused(v), 3), peak(v),
              vaddvq_f32(vcvt_f32_f16(vcvt_f16_f32(v))), vaddlvq_u8(bytes), vgetq_lane_p16(product, 1));
}
