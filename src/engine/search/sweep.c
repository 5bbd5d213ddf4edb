#include "engine/search/sweep.h"

#include <string.h>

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

static inline DigitSet union_over(const CellUnits *own, const DigitSet *of_units) {
    DigitSet digits = 0;
    for (int i = 0; i < own->count; i++)
        digits |= of_units[own->units[i]];
    return digits;
}

// False if the digit is in one of the cell's units already.
static inline bool place(Sweep *sweep, int cell, DigitSet digit) {
    const CellUnits *own = &sweep->shape->cell_units[cell];
    DigitSet taken = 0;
    for (int i = 0, count = own->count; i < count; i++) {
        taken |= sweep->placed[own->units[i]];
        sweep->placed[own->units[i]] |= digit;
    }
    sweep->candidates[cell] = digit;
    sweep->cells[cell] = (uint8_t)lowest_digit(digit);
    return !(taken & digit);
}

// Leaves in `once` the digits that have just one place.
static void count_places(Sweep *sweep) {
    size_t units = (size_t)sweep->shape->unit_count;
    memset(sweep->once, 0, units * sizeof *sweep->once);
    memset(sweep->twice, 0, units * sizeof *sweep->twice);
    for (int i = 0; i < sweep->open_count; i++) {
        const CellUnits *own = &sweep->shape->cell_units[sweep->open[i]];
        DigitSet digits = sweep->candidates[sweep->open[i]] &= ~union_over(own, sweep->placed);
        for (int j = 0, count = own->count; j < count; j++) {
            sweep->twice[own->units[j]] |= sweep->once[own->units[j]] & digits;
            sweep->once[own->units[j]] |= digits;
        }
    }
    for (size_t unit = 0; unit < units; unit++)
        sweep->once[unit] &= ~sweep->twice[unit];
}

// A cell that two digits both need takes either: the other is then left without a place.
static bool place_singles(Sweep *sweep) {
    uint16_t singles[MAX_CELLS];
    int single_count = 0;
    int kept = 0;
    for (int i = 0; i < sweep->open_count; i++) {
        uint16_t cell = sweep->open[i];
        DigitSet hidden =
            sweep->candidates[cell] & union_over(&sweep->shape->cell_units[cell], sweep->once);
        DigitSet digits = (hidden & -hidden) | (sweep->candidates[cell] & -(DigitSet)!hidden);
        sweep->candidates[cell] = digits;
        sweep->open[kept] = singles[single_count] = cell;
        single_count += at_most_one(digits);
        kept += !at_most_one(digits);
    }
    sweep->open_count = kept;
    for (int i = 0; i < single_count; i++)
        if (!sweep->candidates[singles[i]] ||
            !place(sweep, singles[i], sweep->candidates[singles[i]]))
            return false;
    return true;
}

static bool place_givens(Sweep *sweep, Puzzle puzzle) {
    const Shape *shape = sweep->shape;
    memset(sweep->placed, 0, (size_t)shape->unit_count * sizeof *sweep->placed);
    memset(sweep->cells, 0, (size_t)shape->cell_count);
    sweep->open_count = 0;
    for (int cell = 0; cell < shape->cell_count; cell++) {
        DigitSet digits = sweep->candidates[cell] = allowed_digits(shape, puzzle, cell);
        if (!puzzle.cells[cell])
            sweep->open[sweep->open_count++] = (uint16_t)cell;
        else if (!digits || !place(sweep, cell, digits))
            return false;
    }
    return true;
}

bool sd_sweep_singles(const Shape *shape, Puzzle puzzle, uint8_t *cells, DigitSet *candidates,
                      DigitSet *placed) {
    Sweep sweep; // too large to clear for every puzzle
    sweep.shape = shape;
    sweep.cells = cells;
    sweep.candidates = candidates;
    sweep.placed = placed;
    if (!place_givens(&sweep, puzzle))
        return false;
    for (bool fruitful = true;;) {
        count_places(&sweep);
        int before = sweep.open_count;
        if (!fruitful || !before)
            return true;
        if (!place_singles(&sweep))
            return false;
        fruitful = (before - sweep.open_count) * LEAST_YIELD >= before;
    }
}
