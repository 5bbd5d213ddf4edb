#include "generate/workshop.h"

#include <stdlib.h>

// Hands out the next part of one allocation; with `memory` NULL it only measures.
static void *carve(char *memory, size_t *used, size_t size) {
    size_t start = *used;
    *used += (size + 7) / 8 * 8;
    return memory ? memory + start : NULL;
}

static size_t lay_out(Workshop *workshop, bool with_candidates) {
    char *memory = workshop->memory;
    size_t capacity = workshop->capacity;
    size_t cells = (size_t)workshop->shape->cell_count;
    size_t used = 0;
    workshop->orbits = carve(memory, &used, cells * sizeof(Orbit));
    workshop->attempts = carve(memory, &used, capacity * sizeof(Attempt));
    workshop->asking = carve(memory, &used, capacity * sizeof(void *));
    workshop->boards = carve(memory, &used, capacity * cells);
    workshop->solutions = carve(memory, &used, capacity * cells);
    workshop->counts = carve(memory, &used, capacity * sizeof(uint64_t));
    workshop->timed_out = carve(memory, &used, capacity * sizeof(bool));
    if (with_candidates)
        workshop->candidates = carve(memory, &used, capacity * cells * sizeof(DigitSet));
    for (size_t i = 0; i < capacity; i++) {
        Attempt attempt = {0};
        attempt.given =
            carve(memory, &used, (size_t)workshop->shape->unit_count * sizeof(DigitSet));
        attempt.solution = carve(memory, &used, cells);
        attempt.puzzle = carve(memory, &used, cells);
        attempt.sequence = carve(memory, &used, cells * sizeof(uint16_t));
        if (memory)
            workshop->attempts[i] = attempt;
    }
    return used;
}

bool sd_workshop_init(Workshop *workshop, const Shape *shape, Symmetry symmetry,
                      const SolverSettings *settings, size_t most_attempts) {
    workshop->shape = shape;
    workshop->solver = sd_solver_new(shape, settings);
    if (!workshop->solver)
        return false;
    size_t appetite = sd_solver_appetite(workshop->solver);
    workshop->capacity = appetite < most_attempts ? appetite : most_attempts;
    workshop->memory = malloc(lay_out(workshop, appetite == 1));
    if (!workshop->memory)
        return false;
    lay_out(workshop, appetite == 1);
    workshop->orbit_count = sd_list_orbits(symmetry, shape->order, workshop->orbits);
    return true;
}

void sd_workshop_release(Workshop *workshop) {
    sd_solver_free(workshop->solver);
    free(workshop->memory);
}

sudoku_status sd_workshop_ask(Workshop *workshop, size_t size, Goal goal,
                              const DigitSet *candidates) {
    SolverJob job = {.goal = goal,
                     .limit = candidates ? 1 : 2,
                     .size = size,
                     .puzzles = workshop->boards,
                     .candidates = candidates,
                     .solutions = workshop->solutions,
                     .counts = workshop->counts,
                     .timed_out = workshop->timed_out};
    return sd_solver_run(workshop->solver, &job);
}
