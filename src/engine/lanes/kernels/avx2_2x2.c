// The kernel for 4x4, in AVX2.
#define BOX_ROWS 2
#define BOX_COLUMNS 2
#define THIS_KERNEL sd_kernel_avx2_2x2
#include "engine/lanes/kernels/x86.h"
