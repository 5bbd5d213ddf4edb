// The kernel for 5x5 without boxes, in AVX2.
#define BOX_ROWS 1
#define BOX_COLUMNS 5
#define THIS_KERNEL sd_kernel_avx2_1x5
#include "engine/lanes/kernels/x86.h"
