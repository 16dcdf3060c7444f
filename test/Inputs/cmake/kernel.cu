#ifndef __PIC__
#error -fPIC is lost
#endif
__global__ void fill(int *x) { *x = 1; }
