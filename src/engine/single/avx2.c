// The kernel in AVX2.
#define THIS_KERNEL sd_single_avx2
#include "engine/single/x86.h"
