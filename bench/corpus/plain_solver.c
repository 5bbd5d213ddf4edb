// A cell with one candidate has always had that digit struck from its peers.
#include "plain_solver.h"

#include <stdbool.h>

typedef struct Candidates {
    uint16_t of[MAX_CELLS];
} Candidates;

static int box_of(const PlainSolver *solver, int cell) {
    int row = cell / solver->order, column = cell % solver->order;
    return row - row % solver->box_rows + column / solver->box_columns;
}

void plain_solver_init(PlainSolver *solver, int order, uint64_t seed) {
    static const int box_rows[MAX_ORDER + 1] = {1, 1, 1, 1, 2, 1, 2, 1, 4, 3};
    *solver = (PlainSolver){.order = order,
                            .cell_count = order * order,
                            .unit_count = 3 * order,
                            .box_rows = box_rows[order],
                            .box_columns = order / box_rows[order],
                            .random = {seed}};
    int box_sizes[MAX_ORDER] = {0};
    for (int cell = 0; cell < solver->cell_count; cell++) {
        int row = cell / order, column = cell % order, box = box_of(solver, cell);
        solver->units[row][column] = solver->units[order + column][row] = (uint8_t)cell;
        solver->units[2 * order + box][box_sizes[box]++] = (uint8_t)cell;
        solver->peer_count = 0;
        for (int other = 0; other < solver->cell_count; other++)
            if (other != cell &&
                (other / order == row || other % order == column || box_of(solver, other) == box))
                solver->peers[cell][solver->peer_count++] = (uint8_t)other;
    }
}

static bool is_single(unsigned digits) {
    return !(digits & (digits - 1));
}

// Places a digit and the naked singles that follow. False on a contradiction.
static bool place(const PlainSolver *solver, Candidates *candidates, int cell, unsigned digit) {
    if (!(candidates->of[cell] & digit))
        return false;
    candidates->of[cell] = (uint16_t)digit;
    for (int i = 0; i < solver->peer_count; i++) {
        int peer = solver->peers[cell][i];
        if (!(candidates->of[peer] & digit))
            continue;
        unsigned left = candidates->of[peer] & ~digit;
        candidates->of[peer] = (uint16_t)left;
        if (is_single(left) && !place(solver, candidates, peer, left))
            return false;
    }
    return true;
}

static bool place_hidden_singles(const PlainSolver *solver, Candidates *candidates) {
    for (int unit = 0, quiet = 0; quiet < solver->unit_count; quiet++) {
        const uint8_t *cells = solver->units[unit];
        unsigned once = 0, twice = 0, placed = 0;
        for (int i = 0; i < solver->order; i++) {
            unsigned digits = candidates->of[cells[i]];
            twice |= once & digits;
            once |= digits;
            placed |= is_single(digits) ? digits : 0;
        }
        if (once != (1U << solver->order) - 1)
            return false;
        unsigned hidden = once & ~twice & ~placed;
        for (int i = 0; hidden && i < solver->order; i++) {
            unsigned digits = candidates->of[cells[i]] & hidden;
            if (digits && !(is_single(digits) && place(solver, candidates, cells[i], digits)))
                return false;
        }
        if (hidden)
            quiet = -1;
        unit = unit + 1 < solver->unit_count ? unit + 1 : 0;
    }
    return true;
}

// An open cell with the fewest candidates, or -1.
static int choose_cell(PlainSolver *solver, const Candidates *candidates) {
    int best = -1, fewest = MAX_ORDER + 1;
    int cell = random_below(&solver->random, solver->cell_count);
    for (int i = 0; i < solver->cell_count && fewest > 2; i++) {
        int count = __builtin_popcount(candidates->of[cell]);
        if (count > 1 && count < fewest) {
            best = cell;
            fewest = count;
        }
        cell = cell + 1 < solver->cell_count ? cell + 1 : 0;
    }
    return best;
}

static void search(PlainSolver *solver, Candidates *candidates, int limit, Outcome *outcome) {
    if (!place_hidden_singles(solver, candidates))
        return;
    int cell = choose_cell(solver, candidates);
    if (cell < 0) {
        Board *solution = &outcome->solutions[outcome->count++];
        for (int i = 0; i < solver->cell_count; i++)
            solution->cells[i] = (uint8_t)(__builtin_ctz(candidates->of[i]) + 1);
        return;
    }
    outcome->guesses++;
    int first = random_below(&solver->random, solver->order);
    for (int i = 0; i < solver->order && outcome->count < limit; i++) {
        Candidates guessed = *candidates;
        if (place(solver, &guessed, cell, 1U << (first + i) % solver->order))
            search(solver, &guessed, limit, outcome);
    }
}

Outcome plain_solve(PlainSolver *solver, const Board *puzzle, int limit) {
    Outcome outcome = {0};
    Candidates candidates = {0};
    for (int cell = 0; cell < solver->cell_count; cell++)
        candidates.of[cell] = (uint16_t)((1U << solver->order) - 1);
    for (int cell = 0; cell < solver->cell_count; cell++)
        if (puzzle->cells[cell] &&
            !place(solver, &candidates, cell, 1U << (puzzle->cells[cell] - 1)))
            return outcome;
    search(solver, &candidates, limit, &outcome);
    return outcome;
}
