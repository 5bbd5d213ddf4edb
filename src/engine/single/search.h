// The kernel's entry point, compiled as THIS_KERNEL: depth-first search on a stack of boards.
// The boards on the stack share no solution, and between them hold all that are not yet counted.
#ifndef SUDOKU_ENGINE_SINGLE_SEARCH_H
#define SUDOKU_ENGINE_SINGLE_SEARCH_H

#include "engine/single/choose.h"
#include "engine/single/rules.h"

// Pushes a board on which the cell has its lowest candidate, and leaves the rest to the old top.
// It writes whole vectors, since loading one just after a store to one of its lanes stalls the CPU.
INLINE void guess(Board *top, Choice choice) {
    Boxes cells = top->places[choice.place];
    Boxes chosen = is_zero(LANE_NUMBERS ^ (int16_t)choice.lane);
    EACH (place, 9)
        top[1].places[place] = top->places[place];
    top[1].places[choice.place] = cells ^ (without_lowest(cells) & chosen);
    top->places[choice.place] = cells ^ (only_lowest(cells) & chosen);
}

bool THIS_KERNEL(void *stack, SingleSearch *search, Budget *budget) {
    Board *top = stack;
    read_board(top, search->puzzle);
    search->count = 0;
    for (;;) {
        if (settle(top)) {
            Choice choice = choose_cell(top, search->lexicographic);
            if (choice.found) {
                if (search->guesses >= search->patience || !budget_spend(budget, CELLS))
                    return false;
                search->guesses++;
                guess(top++, choice);
                continue;
            }
            if (search->count++ == 0 && search->solution)
                write_solution(top, search->solution);
        }
        if (top == stack || search->count == search->limit)
            return true;
        top--;
    }
}

#endif
