// `check`: a verdict for each puzzle, and success only when all are unique.
#include "boards.h"
#include "support/program.h"

static void gives_a_verdict_for_each_puzzle(void **state) {
    (void)state;
    static const Case cases[] = {
        {"check", EASY HARD EASY_SOLVED, "unique\nunique\nunique\n", 0, {NULL}},
        {"check", GRID4 "\n" GRID4, "unique\nunique\n", 0, {NULL}},
        {"check", EASY EMPTY, "unique\nmultiple\n", 1, {NULL}},
        {"check --engine dlx", EMPTY HARD, "multiple\nunique\n", 1, {NULL}},
        {"check input.txt", IMPOSSIBLE EASY, "unsolvable\nunique\n", 1, {"input.txt:1"}},
        {"check input.txt",
         EASY CLASHING,
         "unique\nunsolvable\n",
         1,
         {"input.txt:2", "r1c1", "r1c9"}},
        {"check input.txt", EMPTY SHORT EASY, "multiple\ninvalid\nunique\n", 2, {"input.txt:2"}},
    };
    CHECK_CASES(cases);
}

static void tells_minimal_from_redundant(void **state) {
    (void)state;
    static const Case cases[] = {
        {"check --minimal", LINE4, "minimal\n", 0, {NULL}},
        {"check --minimal", LINE4 "2..41.....3..2..\n", "minimal\nredundant\n", 1, {NULL}},
        {"check --minimal",
         EASY_SOLVED EMPTY IMPOSSIBLE,
         "redundant\nmultiple\nunsolvable\n",
         1,
         {":3:"}},
        {"check --minimal --engine dlx", LINE4 LINE4_SOLVED, "minimal\nredundant\n", 1, {NULL}},
        {"check --minimal --answers input.txt", EASY, "", 2, {"--minimal", "--answers"}},
    };
    CHECK_CASES(cases);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PROGRAM_TEST(gives_a_verdict_for_each_puzzle),
        PROGRAM_TEST(tells_minimal_from_redundant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
