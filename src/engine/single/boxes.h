// The thin layer under the kernel: a vector with a 16-bit lane for each box, worked with C's
// operators. A band fills 64 bits, so that one shuffle turns all the bands or all the stacks.
//
//     lane   0  1  2  3 | 4  5  6  7 | 8  9 10 11 | 12 13 14 15
//     box    0  1  2  - | 3  4  5  - | 6  7  8  - |  -  -  -  -
//
// No turn brings a spare lane into a box's lane, and no test looks at one.
#ifndef SUDOKU_ENGINE_SINGLE_BOXES_H
#define SUDOKU_ENGINE_SINGLE_BOXES_H

#include "engine/single/kernel.h"
#include "engine/unroll.h"

// A lane holds a set of digits, a small number, or a mask: -1 for true and 0 for false.
typedef int16_t Boxes __attribute__((vector_size(VECTOR_BYTES)));

#define NOTHING ((Boxes){0})
#define BOX_LANES ((Boxes){-1, -1, -1, 0, -1, -1, -1, 0, -1, -1, -1, 0})
#define LANE_NUMBERS ((Boxes){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15})

INLINE int lane_of_box(int box) {
    return box + box / 3;
}

// In the four turns, each box gets the lane of a neighbour, and the edges wrap round.
// is_zero and lesser take no negative lanes.
#if defined(VECTOR_AVX2)

INLINE Boxes from_right(Boxes boxes) {
    __m128i bytes = _mm_setr_epi8(2, 3, 4, 5, 0, 1, 6, 7, 10, 11, 12, 13, 8, 9, 14, 15);
    return (Boxes)_mm256_shuffle_epi8((__m256i)boxes, _mm256_set_m128i(bytes, bytes));
}

INLINE Boxes from_left(Boxes boxes) {
    __m128i bytes = _mm_setr_epi8(4, 5, 0, 1, 2, 3, 6, 7, 12, 13, 8, 9, 10, 11, 14, 15);
    return (Boxes)_mm256_shuffle_epi8((__m256i)boxes, _mm256_set_m128i(bytes, bytes));
}

INLINE Boxes from_below(Boxes boxes) {
    return (Boxes)_mm256_permute4x64_epi64((__m256i)boxes, _MM_SHUFFLE(3, 0, 2, 1));
}

INLINE Boxes from_above(Boxes boxes) {
    return (Boxes)_mm256_permute4x64_epi64((__m256i)boxes, _MM_SHUFFLE(3, 1, 0, 2));
}

INLINE Boxes is_zero(Boxes boxes) {
    return boxes == 0;
}

INLINE Boxes lesser(Boxes a, Boxes b) {
    return (Boxes)_mm256_min_epi16((__m256i)a, (__m256i)b);
}

INLINE bool any_box(Boxes boxes) {
    return !_mm256_testz_si256((__m256i)boxes, (__m256i)BOX_LANES);
}

#else

// GCC splits arithmetic on a vector wider than the target's in two, but compares and shuffles it
// lane by lane. So these work on halves, or by arithmetic.
typedef int16_t Half __attribute__((vector_size(VECTOR_BYTES / 2)));
typedef uint64_t TwoBands __attribute__((vector_size(VECTOR_BYTES / 2)));
typedef union Split {
    Boxes whole;
    Half halves[2];
    TwoBands bands[2];
} Split;

#if defined(__clang__)
#define SHUFFLE(half, ...) __builtin_shufflevector(half, half, __VA_ARGS__)
#else
#define SHUFFLE(half, ...) __builtin_shuffle(half, (Half){__VA_ARGS__})
#endif

INLINE Boxes from_right(Boxes boxes) {
    Split split = {boxes};
    EACH (i, 2) {
        Half half = split.halves[i];
        split.halves[i] = SHUFFLE(half, 1, 2, 0, 3, 5, 6, 4, 7);
    }
    return split.whole;
}

INLINE Boxes from_left(Boxes boxes) {
    Split split = {boxes};
    EACH (i, 2) {
        Half half = split.halves[i];
        split.halves[i] = SHUFFLE(half, 2, 0, 1, 3, 6, 4, 5, 7);
    }
    return split.whole;
}

INLINE Boxes from_below(Boxes boxes) {
    TwoBands upper = (Split){boxes}.bands[0], lower = (Split){boxes}.bands[1];
    return (Split){.bands = {{upper[1], lower[0]}, upper}}.whole;
}

INLINE Boxes from_above(Boxes boxes) {
    TwoBands upper = (Split){boxes}.bands[0], lower = (Split){boxes}.bands[1];
    return (Split){.bands = {{lower[0], upper[0]}, {upper[1], upper[1]}}}.whole;
}

INLINE Boxes is_zero(Boxes boxes) {
    return (boxes - 1) >> 15;
}

INLINE Boxes lesser(Boxes a, Boxes b) {
    return b + ((a - b) & (a - b) >> 15);
}

// Masked as one word: clang 14 never finishes compiling a masked vector here for WebAssembly's
// SIMD.
INLINE bool any_box(Boxes boxes) {
    TwoBands upper = (Split){boxes}.bands[0], lower = (Split){boxes}.bands[1];
    return (upper[0] | upper[1] | lower[0]) & (Split){BOX_LANES}.bands[0][0];
}

#endif

INLINE Boxes without_lowest(Boxes digits) {
    return digits & (digits - 1);
}

INLINE Boxes only_lowest(Boxes digits) {
    return digits & -digits;
}

#endif
