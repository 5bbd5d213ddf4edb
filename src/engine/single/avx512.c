// The kernel in AVX-512.
#define VECTOR_AVX512
#define THIS_KERNEL sd_single_avx512
#include "engine/single/x86.h"
