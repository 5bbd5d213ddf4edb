// Compiles THIS_KERNEL in AVX2 or AVX-512; off x86-64, nothing.
#include "engine/single/kernel.h"

#if defined(__x86_64__)

#include <immintrin.h>

#include "engine/x86_target.h"

BEGIN_X86_TARGET
#include "engine/single/search.h"
END_X86_TARGET

#endif
