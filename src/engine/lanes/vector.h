// The thin layer under the kernel: a vector of the target's own width, worked with C's operators.
// A vector is one or two independent pieces of 16 bytes.
#ifndef SUDOKU_ENGINE_LANES_VECTOR_H
#define SUDOKU_ENGINE_LANES_VECTOR_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

// Small arrays of vectors stay in registers only if every loop over them is unrolled, as EACH is.
// LOOP never is, which keeps a sweep within the CPU's cache of decoded instructions.
// Sanitizers take minutes to instrument the unrolled code, so their builds keep the loops.
#if defined(SUDOKU_SANITIZED)
#define INLINE static inline
#define EACH LOOP
#else
#define INLINE static inline __attribute__((always_inline))
#define EACH(i, count) _Pragma("GCC unroll 16") for (int(i) = 0; (i) < (count); (i)++)
#endif
#define LOOP(i, count) _Pragma("GCC unroll 1") for (int(i) = 0; (i) < (count); (i)++)

enum { PIECE_BYTES = 16, PIECE_BITS = 8 * PIECE_BYTES };

// A Slice is one fact about every board: bit n speaks of the board in lane n.
#if defined(VECTOR_AVX2)
typedef uint64_t Slice __attribute__((vector_size(32)));
#define ON_THIS_PATH(name) sd_avx2_##name
#else // SSE2, NEON, WebAssembly's SIMD or plain words, as the compiler finds
typedef uint64_t Slice __attribute__((vector_size(16)));
#define ON_THIS_PATH(name) sd_portable_##name
#endif

enum { LANES = 8 * sizeof(Slice) };

#define NO_LANES ((Slice){0})
#define ALL_LANES (~NO_LANES)

INLINE Slice blend(Slice condition, Slice then, Slice otherwise) {
    return (then & condition) | (otherwise & ~condition);
}

#endif
