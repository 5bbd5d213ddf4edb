// Inference, with no branch but the one that ends it. A triad is a row or a column of one box.
// A pass looks at all the triads of one direction; rows and columns take turns, each starting from
// what the other found, which needs a quarter fewer passes than doing both at once.
// Rules only remove candidates, and never one that a solution uses.
#ifndef SUDOKU_ENGINE_SINGLE_RULES_H
#define SUDOKU_ENGINE_SINGLE_RULES_H

#include "engine/single/board.h"

typedef enum Direction { ROWS, COLUMNS } Direction;

INLINE int place_in(Direction direction, int triad, int step) {
    return direction == ROWS ? 3 * triad + step : triad + 3 * step;
}

// What the other two triads of the box have.
INLINE Boxes beside(const Boxes *triads, int triad) {
    return triads[(triad + 1) % 3] | triads[(triad + 2) % 3];
}

// Naked singles. Finds the digits that may lie in each triad: its cells' candidates, less the
// digits solved in the rest of the box. The other rules carry that on to the line and the cells.
INLINE void gather_triads(const Board *board, Direction direction, Boxes *may) {
    Boxes solved[3];
    EACH (triad, 3) {
        may[triad] = solved[triad] = NOTHING;
        EACH (step, 3) {
            Boxes cell = board->places[place_in(direction, triad, step)];
            may[triad] |= cell;
            solved[triad] |= cell & is_zero(without_lowest(cell));
        }
    }
    EACH (triad, 3)
        may[triad] &= ~beside(solved, triad);
}

// Locked candidates, of both kinds. A digit takes a different line in each box of a band or stack,
// so it keeps a triad only if the other two boxes can share out the other two lines:
//
//     x . .       x . .
//     . a .  or   . . b
//     . . a       . b .
INLINE void share_out_lines(Direction direction, Boxes *may) {
    Boxes next[3], last[3];
    EACH (triad, 3) {
        next[triad] = direction == ROWS ? from_right(may[triad]) : from_below(may[triad]);
        last[triad] = direction == ROWS ? from_left(may[triad]) : from_above(may[triad]);
    }
    EACH (triad, 3) {
        int second = (triad + 1) % 3, third = (triad + 2) % 3;
        may[triad] &= (next[second] & last[third]) | (last[second] & next[third]);
    }
}

// The triad rule: where three digits must lie, no other may. Without it some nearly empty boards
// take over half a million guesses to refute. Its converse (where only three may, they must) saves
// too few guesses to pay for itself.
INLINE Boxes fill_triad(Boxes may, Boxes must) {
    return may & (must | is_zero(without_lowest(without_lowest(must))));
}

// Hidden singles: a digit that must lie in a triad, and has one cell there, takes that cell. Of two
// such digits the lower gets it; the other is then left without room, which the next pass sees.
INLINE void narrow_cells(Board *board, Direction direction, int triad, Boxes may, Boxes must) {
    Boxes a = board->places[place_in(direction, triad, 0)];
    Boxes b = board->places[place_in(direction, triad, 1)];
    Boxes c = board->places[place_in(direction, triad, 2)];
    Boxes confined = must & ~((a & b) | (c & (a | b)));
    EACH (step, 3) {
        Boxes *cell = &board->places[place_in(direction, triad, step)];
        Boxes hidden = *cell & confined;
        *cell &= may & (only_lowest(hidden) | is_zero(hidden));
    }
}

// Returns the digits that have room in each box.
INLINE Boxes pass(Board *board, Direction direction) {
    Boxes may[3];
    gather_triads(board, direction, may);
    share_out_lines(direction, may);
    EACH (triad, 3) {
        Boxes must = may[triad] & ~beside(may, triad);
        narrow_cells(board, direction, triad, fill_triad(may[triad], must), must);
    }
    return may[0] | may[1] | may[2];
}

// Candidates only ever go, so this sum falls with any change: cheaper than comparing two boards.
INLINE Boxes checksum(const Board *board) {
    Boxes sum = NOTHING;
    EACH (place, 9)
        sum += board->places[place];
    return sum;
}

INLINE Boxes has_empty_cell(const Board *board) {
    Boxes least = board->places[0];
    EACH (place, 8)
        least = lesser(least, board->places[place + 1]);
    return is_zero(least);
}

// Applies the rules until they change nothing. False if they refute the board; if they do not, and
// no cell is open, it is a solution, since every digit has shared out every band and stack.
INLINE bool settle(Board *stored) {
    Board board; // a copy, which the compiler is free to keep in registers
    EACH (place, 9)
        board.places[place] = stored->places[place];
    Boxes before, after = checksum(&board);
    do {
        Boxes with_room = pass(&board, ROWS);
        with_room &= pass(&board, COLUMNS);
        if (any_box((with_room ^ ALL_DIGITS) | has_empty_cell(&board)))
            return false;
        before = after;
        after = checksum(&board);
    } while (any_box(before ^ after));
    EACH (place, 9)
        stored->places[place] = board.places[place];
    return true;
}

#endif
