#include <arm_neon.h>
float peak(float32x4_t v) { return vmaxvq_f32(v); }
