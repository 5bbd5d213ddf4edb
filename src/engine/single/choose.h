// The choice of a cell to guess in. Every cell gets a rank, and the least wins. A rank carries its
// place in its low bits, so that plain minimums find the cell too, with no branch to mispredict.
#ifndef SUDOKU_ENGINE_SINGLE_CHOOSE_H
#define SUDOKU_ENGINE_SINGLE_CHOOSE_H

#include "engine/single/board.h"

enum { INDEX_BITS = 4, INDEX_MASK = (1 << INDEX_BITS) - 1, SOLVED_RANK = INT16_MAX };

typedef struct Choice {
    bool found; // false if every cell is solved
    int place, lane;
} Choice;

INLINE Boxes count_digits(Boxes digits) {
    Boxes pairs = digits - (digits >> 1 & 0x55);
    Boxes fours = (pairs & 0x133) + (pairs >> 2 & 0x33);
    return (fours + (fours >> 4) + (fours >> 8)) & 15;
}

// Fewest candidates first; among equals, the cell that sees the most open cells, where a guess
// tells the most.
INLINE void rank_by_promise(const Board *board, const Boxes *solved, Boxes *ranks) {
    enum { SEEN_BITS = 5 }; // for at most 9 + 6 + 6 solved cells
    Boxes in_row[3], in_column[3];
    EACH (i, 3) {
        in_row[i] = -(solved[3 * i] + solved[3 * i + 1] + solved[3 * i + 2]);
        in_column[i] = -(solved[i] + solved[i + 3] + solved[i + 6]);
    }
    Boxes in_box = in_row[0] + in_row[1] + in_row[2];
    EACH (i, 3) {
        in_row[i] = from_left(in_row[i]) + from_right(in_row[i]) + in_box;
        in_column[i] = from_above(in_column[i]) + from_below(in_column[i]);
    }
    EACH (place, 9)
        ranks[place] = (count_digits(board->places[place]) << SEEN_BITS) + in_row[place / 3] +
                       in_column[place % 3];
}

INLINE void rank_in_reading_order(Boxes *ranks) {
    Boxes corners = {0, 3, 6, 0, 27, 30, 33, 0, 54, 57, 60};
    EACH (place, 9)
        ranks[place] = corners + (int16_t)cell_at(0, place);
}

INLINE Choice choose_cell(const Board *board, bool lexicographic) {
    Boxes solved[9], ranks[9];
    EACH (place, 9)
        solved[place] = is_zero(without_lowest(board->places[place]));
    if (lexicographic)
        rank_in_reading_order(ranks);
    else
        rank_by_promise(board, solved, ranks);

    Boxes best_of_box = NOTHING + SOLVED_RANK;
    EACH (place, 9) {
        Boxes rank = ranks[place] << INDEX_BITS | (int16_t)place;
        best_of_box = lesser(best_of_box, rank | (solved[place] & SOLVED_RANK));
    }
    int best = INT32_MAX;
    EACH (box, 9) {
        int rank = best_of_box[lane_of_box(box)] << INDEX_BITS | lane_of_box(box);
        best = rank < best ? rank : best;
    }
    return (Choice){.found = best >> INDEX_BITS != SOLVED_RANK,
                    .place = best >> INDEX_BITS & INDEX_MASK,
                    .lane = best & INDEX_MASK};
}

#endif
