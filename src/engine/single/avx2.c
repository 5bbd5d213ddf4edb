// The kernel in AVX2; off x86-64, nothing. It may not run before sd_isa_available has allowed it.
#include "engine/single/kernel.h"

#if defined(__x86_64__)

// Before the pragma, which must reach our functions only.
#include <immintrin.h>

#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#else
#pragma GCC target("avx2")
#endif

#define VECTOR_AVX2
#define THIS_KERNEL sd_single_avx2
#include "engine/single/search.h"

#if defined(__clang__)
#pragma clang attribute pop
#endif

#endif
