// The 9x9 kernel in AVX2. Nothing here may run before sd_isa_available has allowed it.
#include "engine/lanes/kernel.h"

#if defined(__x86_64__)

// Before the pragma, which must reach our functions only.
#include <immintrin.h>
#include <string.h>

#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#else
#pragma GCC target("avx2")
#endif

#define VECTOR_AVX2
#define BOX_ROWS 3
#define BOX_COLUMNS 3
#include "engine/lanes/rounds.h"

Kernel sd_kernel_avx2_3x3(void) {
    return this_kernel();
}

#if defined(__clang__)
#pragma clang attribute pop
#endif

#endif
