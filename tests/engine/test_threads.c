// CaDiCaL has writable globals. Solvers on several threads must still not disturb each other.
#include <pthread.h>

#include "engine/sat/sat.h"
#include "engine/solver.h"
#include "support/boards.h"
#include "support/testing.h"

static void *count_empty_boards(void *shape) {
    enum { BOARDS = 5 };
    static const uint8_t puzzles[BOARDS * 16];
    uint64_t counts[BOARDS];
    bool timed_out[BOARDS];
    SolverJob job = {.goal = GOAL_COUNT,
                     .size = BOARDS,
                     .puzzles = puzzles,
                     .counts = counts,
                     .timed_out = timed_out};
    Solver *solver = sd_solver_new(shape, &(SolverSettings){.engine = ENGINE_SAT});
    bool right = sd_solver_run(solver, &job) == SUDOKU_OK;
    for (size_t i = 0; right && i < BOARDS; i++)
        right = counts[i] == 288;
    sd_solver_free(solver);
    return right ? shape : NULL;
}

static void sat_engines_run_side_by_side(void **state) {
    (void)state;
    if (!sd_sat_available())
        skip();
    Shape *shape = make_shape(4, NULL, false);
    pthread_t threads[4];
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        assert_int_equal(pthread_create(&threads[i], NULL, count_empty_boards, shape), 0);
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        void *result = NULL;
        pthread_join(threads[i], &result);
        assert_non_null(result);
    }
    sd_shape_free(shape);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(sat_engines_run_side_by_side)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
