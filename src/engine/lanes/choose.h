// Picks the cell that each lane would branch on, as the slices of its row-major number.
// The cell was open, with at least two candidates, when its box was last visited.
#ifndef SUDOKU_ENGINE_LANES_CHOOSE_H
#define SUDOKU_ENGINE_LANES_CHOOSE_H

#include "engine/lanes/sweep.h"

INLINE void choose_where(Slice lanes, int cell, Slice choice[8]) {
    EACH (bit, 7)
        choice[bit] = cell >> bit & 1 ? choice[bit] | lanes : choice[bit] & ~lanes;
}

// Boxes and spots number the cells as rows and columns do with two coordinates swapped.
static void choose_first_open(const Survey *survey, Slice choice[8]) {
    for (int cell = CELLS - 1; cell >= 0; cell--) {
        int row = cell / ORDER, column = cell % ORDER;
        int box = row / BOX_ROWS * BOX_ROWS + column / BOX_COLUMNS;
        int spot = row % BOX_ROWS * BOX_COLUMNS + column % BOX_COLUMNS;
        choose_where(survey->open[box][spot], cell, choice);
    }
}

static void choose_best(const Survey *survey, Slice choice[8]) {
    Slice two = NO_LANES, three = NO_LANES;
    for (int box = 0; box < ORDER; box++) {
        EACH (spot, ORDER) {
            Slice open = survey->open[box][spot];
            Slice is_two = open & ~survey->over_two[box][spot];
            Slice is_three = open & ~survey->over_three[box][spot];
            choose_where(is_two | (is_three & ~two) | (open & ~three), cell_at(box, spot), choice);
            two |= is_two;
            three |= is_three;
        }
    }
}

#endif
