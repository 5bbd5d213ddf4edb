// Seeded random numbers (SplitMix64, by Steele, Lea and Flood): the same stream on every platform.
#ifndef SUDOKU_BASE_RANDOM_H
#define SUDOKU_BASE_RANDOM_H

#include <stdint.h>

// Any value is a good seed.
typedef struct Random {
    uint64_t state;
} Random;

static inline uint64_t mix_bits(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

static inline uint64_t random_next(Random *random) {
    random->state += 0x9e3779b97f4a7c15U;
    return mix_bits(random->state);
}

// From 0 to bound - 1. The bias, under bound / 2^32, is too small to matter for a board.
static inline int random_below(Random *random, int bound) {
    return (int)(((random_next(random) >> 32) * (uint64_t)bound) >> 32);
}

#endif
