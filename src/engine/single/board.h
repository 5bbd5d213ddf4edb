// A board is nine vectors of candidates: one for each place in a box, with a lane for each box.
// So whatever concerns one box is plain logic between vectors, done for all the boxes at once.
//
//     0 1 2 | 0 1 2 | 0 1 2       places[4] = the centre cell of every box
//     3 4 5 | 3 4 5 | 3 4 5       places[0] | places[1] | places[2] = every box's top row
//     6 7 8 | 6 7 8 | 6 7 8       places[0] | places[3] | places[6] = every box's left column
//     ------+-------+------
//     0 1 2 | ...
//
// A solved cell is one with a single candidate. Spare lanes hold no candidates.
#ifndef SUDOKU_ENGINE_SINGLE_BOARD_H
#define SUDOKU_ENGINE_SINGLE_BOARD_H

#include "engine/single/boxes.h"

enum { ALL_DIGITS = 0x1ff };

typedef struct Board {
    Boxes places[9];
} Board;
_Static_assert(sizeof(Board) == BOARD_BYTES, "the stack is sized for these boards");

INLINE int cell_at(int box, int place) {
    return box / 3 * 27 + box % 3 * 3 + place / 3 * 9 + place % 3;
}

INLINE void read_board(Board *board, Puzzle puzzle) {
    static const int16_t allowed[10] = {ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256};
    EACH (place, 9) {
        Boxes digits = NOTHING;
        EACH (box, 9)
            digits[lane_of_box(box)] = allowed[puzzle.cells[cell_at(box, place)]];
        board->places[place] = digits;
    }
    for (int place = 0; puzzle.candidates && place < 9; place++) {
        Boxes marks = NOTHING;
        EACH (box, 9)
            marks[lane_of_box(box)] =
                (int16_t)(puzzle.candidates[cell_at(box, place)] & ALL_DIGITS);
        board->places[place] &= marks;
    }
}

INLINE void write_solution(const Board *board, uint8_t *cells) {
    EACH (place, 9)
        EACH (box, 9) {
            DigitSet digit = (uint16_t)board->places[place][lane_of_box(box)];
            cells[cell_at(box, place)] = (uint8_t)lowest_digit(digit);
        }
}

#endif
