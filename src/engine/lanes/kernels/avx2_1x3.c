// The kernel for 3x3 without boxes, in AVX2.
#define BOX_ROWS 1
#define BOX_COLUMNS 3
#define THIS_KERNEL sd_kernel_avx2_1x3
#include "engine/lanes/kernels/x86.h"
