// The kernel for 9x9, in AVX2.
#define BOX_ROWS 3
#define BOX_COLUMNS 3
#define THIS_KERNEL sd_kernel_avx2_3x3
#include "engine/lanes/kernels/x86.h"
