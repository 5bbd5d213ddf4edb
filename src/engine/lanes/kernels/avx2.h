// Compiles a kernel in AVX2, or without THIS_KERNEL the transposes; off x86-64, nothing.
// None of it may run before sd_isa_available has allowed it.
#include "engine/lanes/kernel.h"

#if defined(__x86_64__)

// Before the pragma, which must reach our functions only.
#include <string.h>
#if !defined(THIS_KERNEL)
#include <immintrin.h>
#endif

#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#else
#pragma GCC target("avx2")
#endif

#define VECTOR_AVX2
#if defined(THIS_KERNEL)
#include "engine/lanes/rounds.h"
#else
#include "engine/lanes/transposing.h"
#endif

#if defined(__clang__)
#pragma clang attribute pop
#endif

#endif
