// The kernel for 7x7 without boxes, in AVX2.
#define BOX_ROWS 1
#define BOX_COLUMNS 7
#define THIS_KERNEL sd_kernel_avx2_1x7
#include "engine/lanes/kernels/x86.h"
