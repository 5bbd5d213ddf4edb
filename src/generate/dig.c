// Digging: givens are removed in a random order, and put back where the solution would no longer
// be unique. One pass leaves a minimal puzzle, since fewer givens never make a needed one needless.
#include <string.h>

#include "generate/workshop.h"

void sd_begin_digging(const Workshop *workshop, Attempt *attempt) {
    for (int unit = 0; unit < workshop->shape->unit_count; unit++)
        attempt->given[unit] = all_digits(workshop->shape->order);
    for (int i = 0; i < workshop->orbit_count; i++) {
        int other = random_below(&attempt->random, i + 1);
        attempt->sequence[i] = other < i ? attempt->sequence[other] : 0;
        attempt->sequence[other] = (uint16_t)i;
    }
    attempt->tried = 0;
}

static void toggle_orbit(const Shape *shape, Attempt *attempt, const Orbit *orbit) {
    for (int i = 0; i < orbit->size; i++) {
        int cell = orbit->cells[i];
        const CellUnits *own = &shape->cell_units[cell];
        attempt->puzzle[cell] ^= attempt->solution[cell];
        for (int k = 0; k < own->count; k++)
            attempt->given[own->units[k]] ^= digit_bit(attempt->solution[cell]);
    }
}

void sd_restore_orbit(const Workshop *workshop, Attempt *attempt, const Orbit *orbit) {
    toggle_orbit(workshop->shape, attempt, orbit);
    attempt->clues += orbit->size;
}

static DigitSet seen_by(const Shape *shape, const Attempt *attempt, int cell) {
    const CellUnits *own = &shape->cell_units[cell];
    DigitSet seen = attempt->given[own->units[0]] | attempt->given[own->units[1]];
    for (int k = 2; k < own->count; k++)
        seen |= attempt->given[own->units[k]];
    return seen;
}

// Whether the blank cell is a naked single, or a hidden one in its last unit (its box, if it has
// one). Either costs a tenth of a search.
static bool is_single(const Shape *shape, const Attempt *attempt, int cell) {
    DigitSet digit = digit_bit(attempt->solution[cell]);
    if ((seen_by(shape, attempt, cell) | digit) == all_digits(shape->order))
        return true;
    const CellUnits *own = &shape->cell_units[cell];
    const uint16_t *others = cells_of_unit(shape, own->units[own->count - 1]);
    int places = 0;
    for (int i = 0; i < shape->order; i++)
        places += !attempt->puzzle[others[i]] & !(seen_by(shape, attempt, others[i]) & digit);
    return places == 1;
}

const Orbit *sd_dig_next(const Workshop *workshop, Attempt *attempt, bool trust_singles) {
    while (attempt->tried < workshop->orbit_count) {
        const Orbit *orbit = &workshop->orbits[attempt->sequence[attempt->tried++]];
        if (attempt->clues - orbit->size < attempt->fewest_clues)
            continue;
        toggle_orbit(workshop->shape, attempt, orbit);
        attempt->clues -= orbit->size;
        for (int i = 0; i < orbit->size; i++)
            if (!trust_singles || !is_single(workshop->shape, attempt, orbit->cells[i]))
                return orbit;
    }
    return NULL;
}

static const Orbit *last_orbit(const Workshop *workshop, const Attempt *attempt) {
    return &workshop->orbits[attempt->sequence[attempt->tried - 1]];
}

// A second solution must differ in the cell just blanked, which spares the search the first one.
static const DigitSet *forbid_own_digits(const Workshop *workshop, size_t count) {
    size_t cells = (size_t)workshop->shape->cell_count;
    if (!workshop->candidates || (size_t)workshop->orbit_count != cells)
        return NULL;
    for (size_t i = 0; i < count * cells; i++)
        workshop->candidates[i] = all_digits(workshop->shape->order);
    for (size_t i = 0; i < count; i++) {
        size_t cell = *last_orbit(workshop, workshop->asking[i])->cells;
        workshop->candidates[i * cells + cell] ^= digit_bit(workshop->asking[i]->solution[cell]);
    }
    return workshop->candidates;
}

sudoku_status sd_dig(Workshop *workshop, size_t count) {
    size_t cells = (size_t)workshop->shape->cell_count;
    for (size_t i = 0; i < count; i++) {
        workshop->asking[i] = &workshop->attempts[i];
        sd_begin_digging(workshop, workshop->asking[i]);
    }
    while (count) {
        size_t left = 0;
        for (size_t i = 0; i < count; i++) {
            Attempt *attempt = workshop->asking[i];
            if (!sd_dig_next(workshop, attempt, true))
                continue;
            memcpy(workshop->boards + left * cells, attempt->puzzle, cells);
            workshop->asking[left++] = attempt;
        }
        count = left;
        const DigitSet *candidates = forbid_own_digits(workshop, count);
        sudoku_status status = sd_workshop_ask(workshop, count, GOAL_COUNT, candidates);
        if (status != SUDOKU_OK)
            return status;
        for (size_t i = 0; i < count; i++)
            if (workshop->counts[i] != (candidates ? 0 : 1))
                sd_restore_orbit(workshop, workshop->asking[i],
                                 last_orbit(workshop, workshop->asking[i]));
    }
    return SUDOKU_OK;
}
