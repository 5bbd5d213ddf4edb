// One large count on every thread. The puzzle is split into pieces, by trying each digit of a
// cell in turn, so that every solution lies in exactly one piece and the counts add up.
#ifndef SUDOKU_BATCH_SPLIT_COUNT_H
#define SUDOKU_BATCH_SPLIT_COUNT_H

#include "engine/solver.h"

typedef struct SplitCount {
    const Shape *shape;
    SolverSettings settings; // its timeout is for the whole count; it cannot be cancelled
    Puzzle puzzle;
    uint64_t limit; // 0 for none
    int threads;

    uint64_t count, guesses; // out
} SplitCount;

// SUDOKU_OK, SUDOKU_TIMEOUT or SUDOKU_NO_MEMORY.
sudoku_status sd_split_count(SplitCount *request);

#endif
