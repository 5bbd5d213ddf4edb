// The learner by itself: the search checks every model that it follows, and would hide a wrong one.
#include "engine/engine.h"
#include "engine/learn/learner.h"
#include "support/boards.h"
#include "support/testing.h"

static bool dancing_links_solves(const Shape *shape, Puzzle puzzle) {
    Engine engine = sd_dlx_engine();
    Budget budget = sd_budget_start(0, NULL);
    Hunt hunt = {.limit = 1, .budget = &budget};
    void *state = engine.create(shape);
    engine.run(state, puzzle, &hunt);
    engine.destroy(state);
    return hunt.count > 0;
}

// The formula is of the empty board, so a candidate's variable follows from its cell and digit.
static void read_model(const Shape *shape, const bool *model, uint8_t *cells) {
    memset(cells, 0, (size_t)shape->cell_count);
    for (int variable = 0; variable < shape->cell_count * shape->order; variable++) {
        if (!model[variable])
            continue;
        assert_int_equal(cells[variable / shape->order], 0);
        cells[variable / shape->order] = (uint8_t)(variable % shape->order + 1);
    }
}

// Each question rules out most candidates, but in every other one spares the last solution's.
static void question_one_learner(const Shape *shape, int kept_per_cell, int *findings) {
    enum { CELLS = 256, CANDIDATES = CELLS * 16 };
    static const uint8_t empty[CELLS];
    static Literal assumptions[CANDIDATES];
    static bool model[CANDIDATES];
    DigitSet marks[CELLS];
    uint8_t solution[CELLS] = {0};
    for (int cell = 0; cell < shape->cell_count; cell++)
        marks[cell] = all_digits(shape->order);
    Formula formula;
    assert_true(sd_formula_init(&formula, shape, marks));
    Learner *learner = sd_learner_new(&formula);
    Random random = {3};
    for (int round = 0; round < 12; round++) {
        Question question = {assumptions, 0, UINT64_MAX, model};
        for (int cell = 0; round && cell < shape->cell_count; cell++) {
            marks[cell] = round % 2 || cell % 8 ? digit_bit(solution[cell]) : 0;
            while (bit_count(marks[cell]) < kept_per_cell)
                marks[cell] |= digit_bit(random_below(&random, shape->order) + 1);
            for (int digit = 1; digit <= shape->order; digit++)
                if (!(marks[cell] & digit_bit(digit)))
                    assumptions[question.assumption_count++] =
                        negated(literal_of(&formula, cell, digit));
        }
        Budget budget = sd_budget_start(0, NULL);
        uint64_t guesses = 0;
        Finding finding = sd_learner_ask(learner, &question, &budget, &guesses);
        findings[finding]++;
        if (finding == FOUND_MODEL) {
            read_model(shape, model, solution);
            assert_true(sd_completes(shape, (Puzzle){empty, marks}, solution));
        } else {
            assert_false(dancing_links_solves(shape, (Puzzle){empty, marks}));
        }
    }
    sd_learner_free(learner);
    sd_formula_release(&formula);
}

// Groups of up to 12 members propagate in one way, and larger ones in another.
static void findings_are_right_for_small_and_large_groups(void **state) {
    (void)state;
    static const int orders[] = {7, 12, 13, 16};
    for (size_t i = 0; i < sizeof orders / sizeof *orders; i++) {
        Shape *shape = make_shape(orders[i], NULL, orders[i] == 7);
        int findings[FOUND_NOTHING_YET + 1] = {0};
        question_one_learner(shape, 3, findings);
        assert_true(findings[FOUND_MODEL] >= 7 && findings[FOUND_NONE] > 0);
        assert_int_equal(findings[FOUND_NOTHING_YET], 0);
        sd_shape_free(shape);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(findings_are_right_for_small_and_large_groups),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
