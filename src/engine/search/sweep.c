#include "engine/search/sweep.h"

#include <string.h>

#include "engine/unroll.h"

// Sweeps go on while each fills at least one in so many open cells, which bounds their number.
enum { LEAST_YIELD = 64 };

typedef struct Sweep {
    const Shape *shape;
    uint8_t *cells;
    DigitSet *candidates, *placed;
    uint16_t open[MAX_CELLS];
    int open_count;
    DigitSet once[MAX_UNITS], twice[MAX_UNITS]; // digits with at least so many places
} Sweep;

// The functions below are compiled twice: for shapes where each cell is in `width` units, whose
// loops then unroll, and with a `width` of 0 for any shape.
INLINE int count_of(const CellUnits *own, int width) {
    return width ? width : own->count;
}

INLINE DigitSet union_over(const CellUnits *own, int width, const DigitSet *of_units) {
    DigitSet digits = 0;
    for (int i = 0; i < count_of(own, width); i++)
        digits |= of_units[own->units[i]];
    return digits;
}

// False if the digit is in one of the cell's units already.
INLINE bool place(Sweep *sweep, int width, int cell, DigitSet digit) {
    const CellUnits *own = &sweep->shape->cell_units[cell];
    DigitSet taken = 0;
    for (int i = 0, count = count_of(own, width); i < count; i++) {
        taken |= sweep->placed[own->units[i]];
        sweep->placed[own->units[i]] |= digit;
    }
    sweep->candidates[cell] = digit;
    sweep->cells[cell] = (uint8_t)lowest_digit(digit);
    return !(taken & digit);
}

// For cells that have at most one candidate.
INLINE bool place_all(Sweep *sweep, int width, const uint16_t *cells, int count) {
    for (int i = 0; i < count; i++)
        if (!sweep->candidates[cells[i]] ||
            !place(sweep, width, cells[i], sweep->candidates[cells[i]]))
            return false;
    return true;
}

// Leaves in `once` the digits that have just one place.
INLINE void count_places(Sweep *sweep, int width) {
    size_t units = (size_t)sweep->shape->unit_count;
    memset(sweep->once, 0, units * sizeof *sweep->once);
    memset(sweep->twice, 0, units * sizeof *sweep->twice);
    for (int i = 0; i < sweep->open_count; i++) {
        const CellUnits *own = &sweep->shape->cell_units[sweep->open[i]];
        DigitSet digits = sweep->candidates[sweep->open[i]] &=
            ~union_over(own, width, sweep->placed);
        for (int j = 0, count = count_of(own, width); j < count; j++) {
            sweep->twice[own->units[j]] |= sweep->once[own->units[j]] & digits;
            sweep->once[own->units[j]] |= digits;
        }
    }
    for (size_t unit = 0; unit < units; unit++)
        sweep->once[unit] &= ~sweep->twice[unit];
}

// A cell that two digits both need takes either: the other is then left without a place.
INLINE bool place_singles(Sweep *sweep, int width) {
    uint16_t singles[MAX_CELLS];
    int single_count = 0;
    int kept = 0;
    for (int i = 0; i < sweep->open_count; i++) {
        uint16_t cell = sweep->open[i];
        DigitSet hidden = sweep->candidates[cell] &
                          union_over(&sweep->shape->cell_units[cell], width, sweep->once);
        DigitSet digits = (hidden & -hidden) | (sweep->candidates[cell] & -(DigitSet)!hidden);
        sweep->candidates[cell] = digits;
        sweep->open[kept] = singles[single_count] = cell;
        single_count += at_most_one(digits);
        kept += !at_most_one(digits);
    }
    sweep->open_count = kept;
    return place_all(sweep, width, singles, single_count);
}

INLINE bool place_givens(Sweep *sweep, int width, Puzzle puzzle) {
    const Shape *shape = sweep->shape;
    memset(sweep->placed, 0, (size_t)shape->unit_count * sizeof *sweep->placed);
    memset(sweep->cells, 0, (size_t)shape->cell_count);
    uint16_t givens[MAX_CELLS];
    int given_count = 0;
    int open_count = 0;
    for (int cell = 0; cell < shape->cell_count; cell++) {
        sweep->open[open_count] = givens[given_count] = (uint16_t)cell;
        open_count += !puzzle.cells[cell];
        given_count += !!puzzle.cells[cell];
        sweep->candidates[cell] = allowed_digits(shape, puzzle, cell);
    }
    sweep->open_count = open_count;
    return place_all(sweep, width, givens, given_count);
}

INLINE bool sweep_all(Sweep *sweep, int width, Puzzle puzzle) {
    if (!place_givens(sweep, width, puzzle))
        return false;
    for (bool fruitful = true;;) {
        count_places(sweep, width);
        int before = sweep->open_count;
        if (!fruitful || !before)
            return true;
        if (!place_singles(sweep, width))
            return false;
        fruitful = (before - sweep->open_count) * LEAST_YIELD >= before;
    }
}

bool sd_sweep_singles(const Shape *shape, Puzzle puzzle, uint8_t *cells, DigitSet *candidates,
                      DigitSet *placed) {
    Sweep sweep; // too large to clear for every puzzle
    sweep.shape = shape;
    sweep.cells = cells;
    sweep.candidates = candidates;
    sweep.placed = placed;
    bool three_each = shape->unit_count == 3 * shape->order && !shape->layout.diagonal;
    return three_each ? sweep_all(&sweep, 3, puzzle) : sweep_all(&sweep, 0, puzzle);
}
