// Makes a corpus: COUNT lines of a puzzle and its only solution, the same for the same arguments.
// They are random rearrangements of ORIGINALS puzzles, taken in turn, so any prefix is a fair
// sample.
//
//     bench_corpus easy|minimal|hard ORDER ORIGINALS COUNT SEED
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "plain_solver.h"

enum { CLIMB_STEPS = 10000, COST_SAMPLES = 16 };

typedef struct Pair {
    Board puzzle, solution;
} Pair;

typedef Board (*Maker)(PlainSolver *solver);

static void permute(Random *random, int *numbers, int count) {
    for (int i = 0; i < count; i++) {
        int other = random_below(random, i + 1);
        numbers[i] = i;
        numbers[i] = numbers[other];
        numbers[other] = i;
    }
}

// Removes givens at random while the solution stays unique and `fewest` givens remain.
static Board dig(PlainSolver *solver, Board puzzle, int fewest, bool singles_only) {
    int cells[MAX_CELLS] = {0}, givens = 0;
    permute(&solver->random, cells, solver->cell_count);
    for (int cell = 0; cell < solver->cell_count; cell++)
        givens += puzzle.cells[cell] != 0;
    for (int i = 0; i < solver->cell_count && givens > fewest; i++) {
        if (!puzzle.cells[cells[i]])
            continue;
        Board dug = puzzle;
        dug.cells[cells[i]] = 0;
        Outcome outcome = plain_solve(solver, &dug, 2);
        if (outcome.count == 1 && !(singles_only && outcome.guesses)) {
            puzzle = dug;
            givens--;
        }
    }
    return puzzle;
}

static Board full_grid(PlainSolver *solver) {
    return plain_solve(solver, &(Board){0}, 1).solutions[0];
}

// As in a newspaper: two fifths of the cells are given, and singles do the rest.
static Board make_easy(PlainSolver *solver) {
    return dig(solver, full_grid(solver), solver->cell_count * 2 / 5, true);
}

static Board make_minimal(PlainSolver *solver) {
    return dig(solver, full_grid(solver), 0, false);
}

// Drops a given, then adds others, where two solutions differ, until one solution is left.
static Board mutate(PlainSolver *solver, Board puzzle) {
    int cell;
    do
        cell = random_below(&solver->random, solver->cell_count);
    while (!puzzle.cells[cell]);
    puzzle.cells[cell] = 0;
    for (;;) {
        Outcome outcome = plain_solve(solver, &puzzle, 2);
        if (outcome.count == 1)
            return puzzle;
        do
            cell = random_below(&solver->random, solver->cell_count);
        while (outcome.solutions[0].cells[cell] == outcome.solutions[1].cells[cell]);
        puzzle.cells[cell] = outcome.solutions[0].cells[cell];
    }
}

// The mean number of guesses that prove the solution unique.
static double cost_of(PlainSolver *solver, const Board *puzzle, int samples) {
    int guesses = 0;
    for (int i = 0; i < samples; i++)
        guesses += plain_solve(solver, puzzle, 2).guesses;
    return (double)guesses / samples;
}

// Climbs through minimal puzzles towards more guesses. The bar sinks slowly, to leave local peaks.
static Board make_hard(PlainSolver *solver) {
    Board current = make_minimal(solver), hardest = current;
    double bar = 0, highest = 0;
    for (int step = 0; step < CLIMB_STEPS; step++) {
        Board next = mutate(solver, current);
        bar *= 0.9985;
        // Digging and sampling are the dear part, and most mutants are plainly too easy for them.
        if (memcmp(&next, &current, sizeof next) == 0 || cost_of(solver, &next, 1) < bar / 2)
            continue;
        next = dig(solver, next, 0, false);
        double cost = cost_of(solver, &next, COST_SAMPLES);
        if (cost < bar || memcmp(&next, &current, sizeof next) == 0)
            continue;
        current = next;
        bar = cost;
        if (cost > highest) {
            hardest = next;
            highest = cost;
        }
    }
    return hardest;
}

// An order of the rows, or the columns, that keeps each group of `group` lines together.
static void permute_lines(PlainSolver *solver, int *lines, int group) {
    int groups[MAX_ORDER] = {0}, within[MAX_ORDER] = {0};
    permute(&solver->random, groups, solver->order / group);
    for (int line = 0; line < solver->order; line++) {
        if (line % group == 0)
            permute(&solver->random, within, group);
        lines[line] = groups[line / group] * group + within[line % group];
    }
}

static void print_rearranged(PlainSolver *solver, const Pair *pair) {
    int rows[MAX_ORDER] = {0}, columns[MAX_ORDER] = {0}, digits[MAX_ORDER] = {0};
    int order = solver->order;
    permute_lines(solver, rows, solver->box_rows);
    permute_lines(solver, columns, solver->box_columns);
    permute(&solver->random, digits, order);
    char puzzle[MAX_CELLS + 1] = {0}, solution[MAX_CELLS + 1] = {0};
    for (int cell = 0; cell < solver->cell_count; cell++) {
        int from = rows[cell / order] * order + columns[cell % order];
        solution[cell] = (char)('1' + digits[pair->solution.cells[from] - 1]);
        puzzle[cell] = pair->puzzle.cells[from] ? solution[cell] : '.';
    }
    printf("%s %s\n", puzzle, solution);
}

static Maker maker_named(const char *name) {
    if (strcmp(name, "easy") == 0)
        return make_easy;
    if (strcmp(name, "minimal") == 0)
        return make_minimal;
    return strcmp(name, "hard") == 0 ? make_hard : NULL;
}

static int usage(void) {
    fputs("usage: bench_corpus easy|minimal|hard ORDER ORIGINALS COUNT SEED\n", stderr);
    return 2;
}

int main(int argc, char **argv) {
    if (argc != 6)
        return usage();
    Maker make = maker_named(argv[1]);
    long order = strtol(argv[2], NULL, 10), originals = strtol(argv[3], NULL, 10);
    long count = strtol(argv[4], NULL, 10);
    if (!make || order < 3 || order > MAX_ORDER || originals < 1)
        return usage();
    Pair *pairs = calloc((size_t)originals, sizeof *pairs);
    if (!pairs) {
        perror("bench_corpus");
        return 2;
    }
    PlainSolver solver;
    plain_solver_init(&solver, (int)order, strtoull(argv[5], NULL, 10));
    for (long i = 0; i < count; i++) {
        Pair *pair = &pairs[i % originals];
        if (i < originals) {
            pair->puzzle = make(&solver);
            pair->solution = plain_solve(&solver, &pair->puzzle, 1).solutions[0];
        }
        print_rearranged(&solver, pair);
    }
    free(pairs);
    return fflush(stdout) == 0 && !ferror(stdout) ? 0 : 2;
}
