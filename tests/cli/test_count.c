// `count`, against the published numbers of Latin squares and 4x4 grids.
#include "boards.h"
#include "support/program.h"

#define EMPTY4 "................\n"

static void counts_the_empty_boards(void **state) {
    (void)state;
    static const Case cases[] = {
        {"count -m 3", ".........\n", "12\n", 0, {NULL}},
        {"count -m 4", EMPTY4, "288\n", 0, {NULL}},
        {"count -m 4 --engine dlx", EMPTY4, "288\n", 0, {NULL}},
        {"count -m 4 --engine backtrack", EMPTY4, "288\n", 0, {NULL}},
        {"count -m 4 --box none", EMPTY4, "576\n", 0, {NULL}},
        {"count -m 5", ".........................\n", "161280\n", 0, {NULL}},
    };
    CHECK_CASES(cases);
}

static void says_when_it_reached_the_limit(void **state) {
    (void)state;
    static const Case cases[] = {
        {"count --limit 50", EMPTY EASY, "50+\n1\n", 0, {NULL}},
        {"count --limit 1", EASY IMPOSSIBLE, "1+\n0\n", 0, {NULL}},
        {"count -m 4 --limit 288", EMPTY4, "288+\n", 0, {NULL}},
        {"count -m 4 --limit 289", EMPTY4, "288\n", 0, {NULL}},
        {"count -m 4 --limit 0", EMPTY4, "288\n", 0, {NULL}},
    };
    CHECK_CASES(cases);
}

static void zero_is_an_answer_but_a_malformed_board_is_not(void **state) {
    (void)state;
    static const Case cases[] = {
        {"count", IMPOSSIBLE HARD CLASHING, "0\n1\n0\n", 0, {NULL}},
        {"count", GRID3 "\n" GRID3_IMPOSSIBLE, "1\n0\n", 0, {NULL}},
        {"count input.txt", EASY SHORT HARD, "1\ninvalid\n1\n", 2, {"input.txt:2"}},
    };
    CHECK_CASES(cases);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PROGRAM_TEST(counts_the_empty_boards),
        PROGRAM_TEST(says_when_it_reached_the_limit),
        PROGRAM_TEST(zero_is_an_answer_but_a_malformed_board_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
