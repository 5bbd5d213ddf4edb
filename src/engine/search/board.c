#include "engine/search/board.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "engine/search/sweep.h"

bool sd_board_init(Board *board, const Shape *shape) {
    size_t cells = (size_t)shape->cell_count;
    *board = (Board){.shape = shape,
                     .order = shape->order,
                     .demand_count = shape->cell_count + shape->unit_count * shape->order};
    board->options = malloc((size_t)board->demand_count * sizeof *board->options);
    board->cells = malloc(cells);
    board->trail = malloc(cells * (size_t)shape->order * sizeof *board->trail);
    board->singles = malloc(((size_t)board->demand_count + 1) * sizeof *board->singles);
    if (!board->options || !board->cells || !board->trail || !board->singles)
        return false;
    board->places = board->options + cells;
    return true;
}

void sd_board_release(Board *board) {
    free(board->options);
    free(board->cells);
    free(board->trail);
    free(board->singles);
}

static inline void restore(Board *board, Candidate candidate) {
    const CellUnits *own = &board->shape->cell_units[candidate.cell];
    board->options[candidate.cell] |= digit_bit(candidate.digit);
    for (int i = 0; i < own->count; i++)
        board->places[place_index(board, own->units[i], candidate.digit)] |= (uint64_t)1
                                                                             << own->positions[i];
}

// Fills in the places from the cells' candidates. False if a cell has none.
static bool load_places(Board *restrict board) {
    const Shape *shape = board->shape;
    memset(board->places, 0, (size_t)(shape->unit_count * board->order) * sizeof *board->places);
    for (int cell = 0; cell < shape->cell_count; cell++) {
        DigitSet digits = board->options[cell];
        if (!digits)
            return false;
        board->singles[board->single_count] = cell;
        board->single_count += !board->cells[cell] & at_most_one(digits);
        for (; digits; digits &= digits - 1)
            restore(board, (Candidate){(uint16_t)cell, (uint8_t)lowest_digit(digits)});
    }
    return true;
}

bool sd_board_load(Board *board, Puzzle puzzle) {
    const Shape *shape = board->shape;
    DigitSet placed[MAX_UNITS];
    board->trail_size = board->single_count = board->conflict = 0;
    board->work = (uint64_t)board->demand_count;
    if (!sd_sweep_singles(shape, puzzle, board->cells, board->options, placed) ||
        !load_places(board))
        return false;
    for (int unit = 0; unit < shape->unit_count; unit++) {
        board->narrowed[unit] = all_digits(board->order);
        for (DigitSet open = board->narrowed[unit] & ~placed[unit]; open; open &= open - 1) {
            int demand = shape->cell_count + place_index(board, unit, lowest_digit(open));
            if (!board->options[demand])
                return false;
            board->singles[board->single_count] = demand;
            board->single_count += at_most_one(board->options[demand]);
        }
    }
    return true;
}

// False if that was the demand's last option.
static inline bool drop_option(Board *board, int demand, int option) {
    uint64_t left = board->options[demand] &= ~((uint64_t)1 << option);
    if (!left) {
        board->conflict = demand;
        return false;
    }
    board->singles[board->single_count] = demand;
    board->single_count += at_most_one(left);
    return true;
}

static inline bool remove_candidate(Board *restrict board, Candidate candidate) {
    assert(board->options[candidate.cell] & digit_bit(candidate.digit));
    // A cell keeps its last candidate, so only cells that were open at a mark are undone to it.
    if (at_most_one(board->options[candidate.cell])) {
        board->conflict = candidate.cell;
        return false;
    }
    board->trail[board->trail_size++] = candidate;
    board->work++;
    bool possible = drop_option(board, candidate.cell, candidate.digit - 1);
    const CellUnits *own = &board->shape->cell_units[candidate.cell];
    for (int i = 0; i < own->count; i++) {
        int demand = board->shape->cell_count + place_index(board, own->units[i], candidate.digit);
        board->narrowed[own->units[i]] |= digit_bit(candidate.digit);
        possible &= drop_option(board, demand, own->positions[i]);
    }
    return possible;
}

bool sd_board_remove(Board *board, Candidate candidate) {
    return remove_candidate(board, candidate);
}

bool sd_board_place(Board *restrict board, Candidate candidate) {
    board->cells[candidate.cell] = candidate.digit;
    DigitSet others = board->options[candidate.cell] & ~digit_bit(candidate.digit);
    for (; others; others &= others - 1)
        if (!remove_candidate(board, (Candidate){candidate.cell, (uint8_t)lowest_digit(others)}))
            return false;
    const CellUnits *own = &board->shape->cell_units[candidate.cell];
    for (int i = 0; i < own->count; i++) {
        int unit = own->units[i];
        uint64_t rivals = board->places[place_index(board, unit, candidate.digit)] &
                          ~((uint64_t)1 << own->positions[i]);
        for (; rivals; rivals &= rivals - 1)
            if (!remove_candidate(
                    board, candidate_in_unit(board, unit, lowest_bit(rivals), candidate.digit)))
                return false;
    }
    return true;
}

bool sd_board_place_singles(Board *board) {
    for (int next = 0; next < board->single_count; next++) {
        int demand = board->singles[next];
        Candidate single = candidate_of_demand(board, demand, lowest_bit(board->options[demand]));
        if (!board->cells[single.cell] && !sd_board_place(board, single))
            return false;
    }
    board->single_count = 0;
    return true;
}

void sd_board_undo(Board *restrict board, int trail_size) {
    for (int i = trail_size; i < board->trail_size; i++) {
        restore(board, board->trail[i]);
        board->cells[board->trail[i].cell] = 0;
    }
    board->trail_size = trail_size;
    board->single_count = 0;
    memset(board->narrowed, 0, (size_t)board->shape->unit_count * sizeof *board->narrowed);
}
