// Boards in sliced form, for the box shape BOX_ROWS x BOX_COLUMNS that the including file defines.
// Slice k holds bit k of every lane's Board, so one AND applies a rule to all of them at once.
// Here digits count from 0.
#ifndef SUDOKU_ENGINE_LANES_SLICES_H
#define SUDOKU_ENGINE_LANES_SLICES_H

#include "engine/lanes/kernel.h"
#include "engine/lanes/vector.h"

enum {
    ORDER = BOX_ROWS * BOX_COLUMNS,
    CELLS = ORDER * ORDER,
    LINES = BOX_ROWS + BOX_COLUMNS, // of a box
    BOX_SLICES = 8 * BOX_BYTES,
    MARK_SLICES = 16, // for each cell
    BRANCH_SLICE = 8 * offsetof(Board, branch),
};

_Static_assert((LINES * ORDER) <= BOX_SLICES && (int)ORDER <= MAX_LANE_ORDER, "a Board holds it");

// The two lines of a box that cross at a spot, which is a cell's number within its box.
INLINE int row_of(int spot) {
    return spot / BOX_COLUMNS;
}

INLINE int column_of(int spot) {
    return BOX_ROWS + spot % BOX_COLUMNS;
}

INLINE int cell_at(int box, int spot) {
    int row = box / BOX_ROWS * BOX_ROWS + spot / BOX_COLUMNS;
    return row * ORDER + box % BOX_ROWS * BOX_COLUMNS + spot % BOX_COLUMNS;
}

// The place, among a box's slices, of "this digit may lie in this line".
INLINE int may(int line, int digit) {
    return line * ORDER + digit;
}

INLINE Slice *box_of(Slice *board, int box) {
    return board + (ptrdiff_t)box * BOX_SLICES;
}

// For each line, whether any of its spots is set.
INLINE void project(const Slice spots[ORDER], Slice lines[LINES]) {
    EACH (line, LINES)
        lines[line] = NO_LANES;
    EACH (spot, ORDER) {
        lines[row_of(spot)] |= spots[spot];
        lines[column_of(spot)] |= spots[spot];
    }
}

// Whether any other line of the box that runs the same way is set.
INLINE Slice any_parallel(const Slice lines[LINES], int line) {
    Slice any = NO_LANES;
    EACH (other, LINES) {
        if (other != line && (other < BOX_ROWS) == (line < BOX_ROWS))
            any |= lines[other];
    }
    return any;
}

// A count that stops at four: over[n] is set where more than n were added.
typedef struct Tally {
    Slice over[4];
} Tally;

// The compiler drops the levels that are never read.
INLINE void tally_add(Tally *tally, Slice one) {
    EACH (i, 3)
        tally->over[3 - i] |= tally->over[2 - i] & one;
    tally->over[0] |= one;
}

#endif
