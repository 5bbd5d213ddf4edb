// Picks the cell that each lane would branch on, as the slices of its branch code.
// The cell was open, with at least two candidates, when its box was last visited.
#ifndef SUDOKU_ENGINE_LANES_CHOOSE_H
#define SUDOKU_ENGINE_LANES_CHOOSE_H

#include "engine/lanes/sweep.h"

enum { NIBBLE = 4, ROOM_BITS = 5, RANK_BITS = ROOM_BITS + 3 };

// In some lanes, sets a number that is sliced by binary digit.
INLINE void set_nibble(Slice nibble[NIBBLE], Slice lanes, int value) {
    EACH (bit, NIBBLE)
        nibble[bit] = value >> bit & 1 ? nibble[bit] | lanes : nibble[bit] & ~lanes;
}

// Every open cell before the first in reading order is settled, so trying its digits from the
// lowest finds solutions in lexicographic order.
static void choose_first(const Survey *survey, bool mirrored, Slice code[2 * NIBBLE]) {
    EACH (bit, 2 * NIBBLE)
        code[bit] = NO_LANES;
    for (int cell = CELLS - 1; cell >= 0; cell--) {
        int branch =
            branch_code((Box){BOX_ROWS, BOX_COLUMNS}, mirrored ? mirrored_cell(ORDER, cell) : cell);
        Slice open = survey->open[branch >> NIBBLE][branch & 15];
        set_nibble(code, open, branch);
        set_nibble(code + NIBBLE, open, branch >> NIBBLE);
    }
}

// The open cells of a box, counting twice those with more than three candidates.
INLINE void measure_room(const Survey *survey, int box, Slice room[ROOM_BITS]) {
    EACH (bit, ROOM_BITS)
        room[bit] = NO_LANES;
    EACH (spot, ORDER) {
        Slice open = survey->open[box][spot];
        Slice two = open & survey->over_three[box][spot];
        Slice one = open ^ two;
        Slice carry = two | (room[0] & one);
        room[0] ^= one;
        EACH (bit, ROOM_BITS - 1) {
            if (2 << bit > 2 * (spot + 1))
                break; // the sum cannot reach this far yet
            Slice next = room[bit + 1] & carry;
            room[bit + 1] ^= carry;
            carry = next;
        }
    }
}

// Finds a cell of the box with fewest candidates, counted up to four. The three flags say whether
// the box has an open cell at all, one of at most three candidates, and one of two.
INLINE void choose_in_box(const Survey *survey, int box, Slice spots[NIBBLE], Slice has[3]) {
    EACH (bit, NIBBLE)
        spots[bit] = NO_LANES;
    has[0] = has[1] = has[2] = NO_LANES;
    EACH (spot, ORDER) {
        Slice open = survey->open[box][spot];
        Slice three = open & ~survey->over_three[box][spot];
        Slice two = open & ~survey->over_two[box][spot];
        set_nibble(spots, two | (three & ~has[2]) | (open & ~has[1]), spot);
        has[0] |= open;
        has[1] |= three;
        has[2] |= two;
    }
}

// Fewest candidates first; among equals the box with most room, where a guess removes most.
static void choose_best(const Survey *survey, Slice code[2 * NIBBLE]) {
    Slice best[RANK_BITS] = {0};
    EACH (bit, 2 * NIBBLE)
        code[bit] = NO_LANES;
    LOOP (box, ORDER) {
        Slice rank[RANK_BITS];
        Slice spots[NIBBLE];
        measure_room(survey, box, rank);
        choose_in_box(survey, box, spots, rank + ROOM_BITS);
        Slice better = NO_LANES; // the highest bit that differs decides
        EACH (bit, RANK_BITS)
            better = blend(rank[bit] ^ best[bit], rank[bit], better);
        EACH (bit, RANK_BITS)
            best[bit] = blend(better, rank[bit], best[bit]);
        EACH (bit, NIBBLE)
            code[bit] = blend(better, spots[bit], code[bit]);
        set_nibble(code + NIBBLE, better, box);
    }
}

#endif
