// The kernel for 8x8, in AVX2.
#define BOX_ROWS 2
#define BOX_COLUMNS 4
#define THIS_KERNEL sd_kernel_avx2_2x4
#include "engine/lanes/kernels/x86.h"
