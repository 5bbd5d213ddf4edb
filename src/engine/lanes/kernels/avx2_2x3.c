// The kernel for 6x6, in AVX2.
#define BOX_ROWS 2
#define BOX_COLUMNS 3
#define THIS_KERNEL sd_kernel_avx2_2x3
#include "engine/lanes/kernels/x86.h"
