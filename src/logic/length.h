// What a chain's length adds to its rating.
#ifndef SUDOKU_LOGIC_LENGTH_H
#define SUDOKU_LOGIC_LENGTH_H

// `complexity` counts the statements that the conclusion rests on, in each branch. A tenth is
// added for each of 4, 6, 8, 12, 16, 24, 32, ... that it exceeds by more than two.
static inline int length_bonus(int complexity) {
    int bonus = 0;
    while (complexity - 2 > (bonus & 1 ? 6 : 4) << (bonus / 2))
        bonus++;
    return bonus;
}

#endif
