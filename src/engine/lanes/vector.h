// The thin layer under the kernel: a vector of the target's own width, and the few operations that
// C's operators cannot spell. A vector is one or two independent pieces of 16 bytes.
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

#if defined(VECTOR_AVX2)

#include <immintrin.h>

// One fact about every board: bit n speaks of the board in lane n.
typedef uint64_t Slice __attribute__((vector_size(32)));

INLINE Slice zip_low(Slice a, Slice b) {
    return (Slice)_mm256_unpacklo_epi8((__m256i)a, (__m256i)b);
}

INLINE Slice zip_high(Slice a, Slice b) {
    return (Slice)_mm256_unpackhi_epi8((__m256i)a, (__m256i)b);
}

INLINE Slice load_pieces(const uint8_t *first, ptrdiff_t distance) {
    return (Slice)_mm256_loadu2_m128i((const void *)(first + distance), (const void *)first);
}

INLINE void store_pieces(uint8_t *first, ptrdiff_t distance, Slice pieces) {
    _mm256_storeu2_m128i((void *)(first + distance), (void *)first, (__m256i)pieces);
}

#else // SSE2, NEON, WebAssembly's SIMD or plain words, as the compiler finds

typedef uint64_t Slice __attribute__((vector_size(16)));
typedef uint8_t Bytes __attribute__((vector_size(16)));

#if defined(__clang__)
#define SHUFFLE(a, b, ...) __builtin_shufflevector((Bytes)(a), (Bytes)(b), __VA_ARGS__)
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle((Bytes)(a), (Bytes)(b), (Bytes){__VA_ARGS__})
#endif

// The bytes of the low halves of a piece of `a` and of `b`, in turn.
INLINE Slice zip_low(Slice a, Slice b) {
    return (Slice)SHUFFLE(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

INLINE Slice zip_high(Slice a, Slice b) {
    return (Slice)SHUFFLE(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

// A second piece, where a vector has one, lies `distance` bytes after the first.
INLINE Slice load_pieces(const uint8_t *first, ptrdiff_t distance) {
    (void)distance;
    Slice pieces;
    memcpy(&pieces, first, sizeof pieces);
    return pieces;
}

INLINE void store_pieces(uint8_t *first, ptrdiff_t distance, Slice pieces) {
    (void)distance;
    memcpy(first, &pieces, sizeof pieces);
}

#endif

enum { LANES = 8 * sizeof(Slice) };

#define NO_LANES ((Slice){0})
#define ALL_LANES (~NO_LANES)

INLINE Slice blend(Slice condition, Slice then, Slice otherwise) {
    return (then & condition) | (otherwise & ~condition);
}

#endif
