texture<float, 2> elsewhere, neverRead;
static texture<float, 2> own;

__device__ float fetchElsewhere() { return tex2D(elsewhere, 1.25F, 0.5F) + tex2D(own, 0, 0); }
