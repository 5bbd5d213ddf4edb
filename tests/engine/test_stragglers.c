// Boards that stall one method, and must be handed to the next without a change in the answer.
#include "engine/solver.h"
#include "support/boards.h"
#include "support/testing.h"

enum { BOARDS = 4, CELLS = 81 };

typedef struct Answers {
    uint8_t solutions[BOARDS * CELLS];
    uint64_t counts[BOARDS];
    bool timed_out[BOARDS];
} Answers;

static Answers first_solutions(EngineChoice engine, const uint8_t *puzzles, const DigitSet *marks) {
    Answers answers = {0};
    Shape *shape = make_shape(9, NULL, false);
    Solver *solver = sd_solver_new(shape, &(SolverSettings){.engine = engine});
    SolverJob job = {GOAL_FIRST,       0, BOARDS, puzzles, marks, answers.solutions, answers.counts,
                     answers.timed_out};
    assert_int_equal(sd_solver_run(solver, &job), SUDOKU_OK);
    sd_solver_free(solver);
    sd_shape_free(shape);
    return answers;
}

static void sparse_impossible_boards_are_refuted(void **state) {
    (void)state;
    static const char *const texts[BOARDS] = {
        "....2.............1...3......2...3.1.....2.....31............3.......12....3.....",
        "....2.............1...3..........................................................",
        ".......................13.....2......1......4....4..1.3....4.......1...3..2....4.",
        ".......................13.....2......1......4....................................",
    };
    uint8_t puzzles[BOARDS * CELLS];
    for (size_t i = 0; i < BOARDS; i++)
        cells_from_text(texts[i], puzzles + i * CELLS);
    Answers answers = first_solutions(ENGINE_AUTO, puzzles, NULL);
    for (size_t i = 0; i < BOARDS; i++)
        assert_int_equal(answers.counts[i], i % 2 * 2);
}

// Four cells of the last row share four digits, so its first cell must be 1. Row-major search puts
// that 1 at the top of the column, and finds out only at the bottom.
static void a_trap_for_row_major_search_is_avoided(void **state) {
    (void)state;
    static const uint8_t empty[BOARDS * CELLS];
    DigitSet marks[BOARDS * CELLS];
    for (size_t i = 0; i < BOARDS; i++) {
        DigitSet *board = marks + i * CELLS;
        DigitSet four = all_digits(4) << (i + 2);
        for (int cell = 0; cell < CELLS; cell++)
            board[cell] = all_digits(9);
        board[72] = four | digit_bit(1);
        board[73] = board[75] = board[76] = board[78] = four;
    }
    Answers found = first_solutions(ENGINE_AUTO, empty, marks);
    Answers expected = first_solutions(ENGINE_DLX, empty, marks);
    assert_memory_equal(found.solutions, expected.solutions, sizeof found.solutions);
    for (size_t i = 0; i < BOARDS; i++) {
        assert_int_equal(found.counts[i], 2);
        assert_int_equal(found.solutions[i * CELLS], 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sparse_impossible_boards_are_refuted),
        cmocka_unit_test(a_trap_for_row_major_search_is_avoided),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
