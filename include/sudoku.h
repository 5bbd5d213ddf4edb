/* libsudoku: solves and counts Sudoku puzzles. */
#ifndef SUDOKU_H
#define SUDOKU_H

/* Results are zero or positive, errors negative. The numbers never change. */
typedef enum sudoku_status {
    SUDOKU_OK = 0,
    SUDOKU_UNSOLVABLE = 1,
    SUDOKU_TIMEOUT = 2,
    SUDOKU_CANCELLED = 3,
    SUDOKU_INVALID = -1,
    SUDOKU_NO_MEMORY = -2,
    SUDOKU_UNSUPPORTED = -3
} sudoku_status;

#endif
