// The solver behind the corpora: singles and guesses, for orders to 9. It shares no code with the
// engines, so a corpus stays the same when they change, and its solutions are a check on theirs.
#ifndef SUDOKU_BENCH_PLAIN_SOLVER_H
#define SUDOKU_BENCH_PLAIN_SOLVER_H

#include "base/random.h"

enum { MAX_ORDER = 9, MAX_CELLS = MAX_ORDER * MAX_ORDER };

typedef struct Board {
    uint8_t cells[MAX_CELLS]; // 0 for a blank
} Board;

typedef struct PlainSolver {
    int order, cell_count, unit_count;
    int box_rows, box_columns; // without boxes, a row stands in for a box
    uint8_t units[3 * MAX_ORDER][MAX_ORDER];
    uint8_t peers[MAX_CELLS][3 * MAX_ORDER];
    int peer_count;
    Random random; // orders the guesses, so that their number says little of a board's orientation
} PlainSolver;

typedef struct Outcome {
    int count; // of solutions, up to the limit
    int guesses;
    Board solutions[2];
} Outcome;

void plain_solver_init(PlainSolver *solver, int order, uint64_t seed);

// The limit is 1 or 2.
Outcome plain_solve(PlainSolver *solver, const Board *puzzle, int limit);

#endif
