#include "engine/search/board.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

bool sd_board_init(Board *board, const Shape *shape) {
    size_t cells = (size_t)shape->cell_count;
    *board = (Board){.shape = shape,
                     .order = shape->order,
                     .demand_count = shape->cell_count + shape->unit_count * shape->order};
    board->options = malloc((size_t)board->demand_count * sizeof *board->options);
    board->cells = malloc(cells);
    board->trail = malloc(cells * (size_t)shape->order * sizeof *board->trail);
    board->singles = malloc((size_t)board->demand_count * sizeof *board->singles);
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

// Givens that clash both stay, to fail when they are placed.
static void load_candidates(Board *board, Puzzle puzzle) {
    const Shape *shape = board->shape;
    DigitSet given[MAX_UNITS];
    memset(given, 0, (size_t)shape->unit_count * sizeof *given);
    for (int cell = 0; cell < shape->cell_count; cell++)
        for (int i = 0; puzzle.cells[cell] && i < shape->cell_units[cell].count; i++)
            given[shape->cell_units[cell].units[i]] |= digit_bit(puzzle.cells[cell]);
    memset(board->options, 0, (size_t)board->demand_count * sizeof *board->options);
    for (int cell = 0; cell < shape->cell_count; cell++) {
        DigitSet digits = allowed_digits(shape, puzzle, cell);
        for (int i = 0; !puzzle.cells[cell] && i < shape->cell_units[cell].count; i++)
            digits &= ~given[shape->cell_units[cell].units[i]];
        for (; digits; digits &= digits - 1)
            restore(board, (Candidate){(uint16_t)cell, (uint8_t)lowest_digit(digits)});
    }
}

bool sd_board_load(Board *board, Puzzle puzzle) {
    const Shape *shape = board->shape;
    load_candidates(board, puzzle);
    memset(board->cells, 0, (size_t)shape->cell_count);
    board->trail_size = board->single_count = 0;
    board->work = (uint64_t)board->demand_count;
    for (int unit = 0; unit < shape->unit_count; unit++)
        board->narrowed[unit] = all_digits(board->order);
    for (int demand = 0; demand < board->demand_count; demand++) {
        board->conflict = demand;
        if (!board->options[demand])
            return false;
        if (at_most_one(board->options[demand]))
            board->singles[board->single_count++] = demand;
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
    if (at_most_one(left))
        board->singles[board->single_count++] = demand;
    return true;
}

bool sd_board_remove(Board *board, Candidate candidate) {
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

bool sd_board_place(Board *board, Candidate candidate) {
    board->cells[candidate.cell] = candidate.digit;
    DigitSet others = board->options[candidate.cell] & ~digit_bit(candidate.digit);
    for (; others; others &= others - 1)
        if (!sd_board_remove(board, (Candidate){candidate.cell, (uint8_t)lowest_digit(others)}))
            return false;
    const CellUnits *own = &board->shape->cell_units[candidate.cell];
    for (int i = 0; i < own->count; i++) {
        int unit = own->units[i];
        uint64_t rivals = board->places[place_index(board, unit, candidate.digit)] &
                          ~((uint64_t)1 << own->positions[i]);
        for (; rivals; rivals &= rivals - 1)
            if (!sd_board_remove(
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

void sd_board_undo(Board *board, int trail_size) {
    for (int i = trail_size; i < board->trail_size; i++) {
        restore(board, board->trail[i]);
        board->cells[board->trail[i].cell] = 0;
    }
    board->trail_size = trail_size;
    board->single_count = 0;
    memset(board->narrowed, 0, (size_t)board->shape->unit_count * sizeof *board->narrowed);
}
