// Each puzzle is answered alone, under a budget of its own.
#include "engine/solver.h"

#include <stdlib.h>

struct Solver {
    const Shape *shape;
    SolverSettings settings;
    Engine engine;
    void *state; // the engine's; made at first need
    uint64_t guesses;
};

bool sd_engine_parse(const char *name, EngineChoice *engine, Reason *reason) {
    static const char names[][10] = {"auto", "backtrack", "dlx"};
    for (EngineChoice known = ENGINE_AUTO; known <= ENGINE_DLX; known++) {
        if (strcmp(name, names[known]) == 0) {
            *engine = known;
            return true;
        }
    }
    return sd_refuse(reason, "'%.40s' is not an engine: use auto, backtrack or dlx", name);
}

static Engine chosen_engine(EngineChoice choice) {
    if (choice == ENGINE_BACKTRACK)
        return sd_backtrack_engine();
    return choice == ENGINE_DLX ? sd_dlx_engine() : sd_search_engine();
}

Solver *sd_solver_new(const Shape *shape, const SolverSettings *settings) {
    Solver *solver = malloc(sizeof *solver);
    if (!solver)
        return NULL;
    *solver =
        (Solver){.shape = shape, .settings = *settings, .engine = chosen_engine(settings->engine)};
    return solver;
}

void sd_solver_free(Solver *solver) {
    if (!solver)
        return;
    solver->engine.destroy(solver->state);
    free(solver);
}

static uint64_t limit_of(const SolverJob *job) {
    if (job->goal == GOAL_COUNT)
        return job->limit ? job->limit : UINT64_MAX;
    return job->goal == GOAL_FIRST ? 2 : 1;
}

static bool wants_lexicographic(const Solver *solver, const SolverJob *job) {
    return job->goal == GOAL_FIRST && solver->shape->order <= MAX_LEXICOGRAPHIC_ORDER;
}

static SolverJob one_puzzle_of(const Solver *solver, const SolverJob *job, size_t index) {
    size_t offset = index * (size_t)solver->shape->cell_count;
    return (SolverJob){.goal = job->goal,
                       .limit = job->limit,
                       .size = 1,
                       .puzzles = job->puzzles + offset,
                       .candidates = job->candidates ? job->candidates + offset : NULL,
                       .solutions = job->goal == GOAL_COUNT ? NULL : job->solutions + offset,
                       .counts = job->counts + index};
}

// False without memory.
static bool run_hunt(Solver *solver, Puzzle puzzle, Hunt *hunt) {
    if (!solver->state)
        solver->state = solver->engine.create(solver->shape);
    if (!solver->state)
        return false;
    solver->engine.run(solver->state, puzzle, hunt);
    solver->guesses += hunt->guesses;
    return true;
}

// For a job of one puzzle. False without memory.
static bool run_engine(Solver *solver, const SolverJob *job, Budget *budget) {
    Puzzle puzzle = {job->puzzles, job->candidates};
    Hunt hunt = {.limit = limit_of(job), .budget = budget, .first = job->solutions};
    if (!run_hunt(solver, puzzle, &hunt))
        return false;
    *job->counts = hunt.count;
    if (hunt.count < 2 || !wants_lexicographic(solver, job) || solver->engine.always_lexicographic)
        return true;
    Hunt in_order = {.limit = 1, .budget = budget, .first = job->solutions, .lexicographic = true};
    if (!run_hunt(solver, puzzle, &in_order))
        return false;
    if (in_order.gave_up)
        solver->guesses +=
            sd_lower(&solver->engine, solver->state, solver->shape, puzzle, job->solutions, budget);
    return true;
}

static sudoku_status run_alone(Solver *solver, const SolverJob *job) {
    Budget budget = sd_budget_start(solver->settings.timeout, solver->settings.cancelled);
    if (budget.cancelled && atomic_load_explicit(budget.cancelled, memory_order_relaxed))
        return SUDOKU_CANCELLED;
    return run_engine(solver, job, &budget) ? budget.status : SUDOKU_NO_MEMORY;
}

sudoku_status sd_solver_run(Solver *solver, const SolverJob *job) {
    if (job->size == 0)
        return SUDOKU_OK;
    memset(job->timed_out, 0, job->size * sizeof *job->timed_out);
    for (size_t i = 0; i < job->size; i++) {
        SolverJob alone = one_puzzle_of(solver, job, i);
        sudoku_status status = run_alone(solver, &alone);
        if (status == SUDOKU_TIMEOUT)
            job->timed_out[i] = true;
        else if (status != SUDOKU_OK)
            return status;
    }
    return SUDOKU_OK;
}

sudoku_status sd_solver_visit(Solver *solver, Puzzle puzzle, Visitor *visitor, void *context) {
    Budget budget = sd_budget_start(solver->settings.timeout, solver->settings.cancelled);
    Hunt hunt = {.limit = UINT64_MAX, .budget = &budget, .visitor = visitor, .context = context};
    if (sd_budget_check(&budget) && !run_hunt(solver, puzzle, &hunt))
        return SUDOKU_NO_MEMORY;
    return budget.status;
}

uint64_t sd_solver_guesses(const Solver *solver) {
    return solver->guesses;
}

const char *sd_solver_engine_name(const Solver *solver) {
    return solver->engine.name;
}

size_t sd_solver_appetite(const Solver *solver) {
    (void)solver;
    return 1;
}
