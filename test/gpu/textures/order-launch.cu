// It names no reference.
__device__ float fetchElsewhere();

__global__ void readThroughOtherFile(float *out) { *out = fetchElsewhere(); }
void launchInOtherFile(float *out) { readThroughOtherFile<<<1, 1>>>(out); }
