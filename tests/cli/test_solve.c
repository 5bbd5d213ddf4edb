// `solve`: where puzzles come from, and what becomes of those that fail.
#include <string.h>

#include "boards.h"
#include "support/program.h"

static void takes_puzzles_from_every_source(void **state) {
    (void)state;
    write_file("other.txt", HARD);
    static const Case cases[] = {
        {"solve", EASY HARD, EASY_SOLVED HARD_SOLVED, 0, {NULL}},
        {"", EASY, EASY_SOLVED, 0, {NULL}},
        {"solve -", EASY, EASY_SOLVED, 0, {NULL}},
        {"solve -i other.txt", EASY, HARD_SOLVED, 0, {NULL}},
        {"solve other.txt input.txt other.txt",
         EASY,
         HARD_SOLVED EASY_SOLVED HARD_SOLVED,
         0,
         {NULL}},
        {"solve ...41.....3..2..", NULL, LINE4_SOLVED, 0, {NULL}},
        {"solve --any", EASY HARD, EASY_SOLVED HARD_SOLVED, 0, {NULL}},
        {"solve -o -", EASY, EASY_SOLVED, 0, {NULL}},
    };
    CHECK_CASES(cases);
}

static void a_bad_line_keeps_its_place(void **state) {
    (void)state;
    static const Case cases[] = {
        {"solve input.txt",
         EASY IMPOSSIBLE HARD,
         EASY_SOLVED "unsolvable\n" HARD_SOLVED,
         1,
         {"input.txt:2"}},
        {"solve input.txt",
         EASY "\n" CLASHING,
         EASY_SOLVED "unsolvable\n",
         1,
         {"input.txt:3", "r1c1", "r1c9"}},
        {"solve input.txt",
         EASY SHORT HARD,
         EASY_SOLVED "invalid\n" HARD_SOLVED,
         2,
         {"input.txt:2", "80"}},
        {"solve input.txt",
         EASY "1" EASY HARD,
         EASY_SOLVED "invalid\n" HARD_SOLVED,
         2,
         {"input.txt:2", "82"}},
        {"solve input.txt",
         EASY "O" SHORT HARD,
         EASY_SOLVED "invalid\n" HARD_SOLVED,
         2,
         {"input.txt:2:1"}},
        {"solve input.txt",
         SHORT EASY HARD,
         "invalid\n" EASY_SOLVED HARD_SOLVED,
         2,
         {"input.txt:1"}},
        {"solve input.txt",
         EASY SHORT IMPOSSIBLE,
         EASY_SOLVED "invalid\nunsolvable\n",
         2,
         {"input.txt:2", "input.txt:3"}},
    };
    CHECK_CASES(cases);
}

static void a_failure_word_read_back_counts_as_it_did(void **state) {
    (void)state;
    static const Case cases[] = {
        {"solve input.txt",
         EASY "unsolvable\n" HARD,
         EASY_SOLVED "unsolvable\n" HARD_SOLVED,
         1,
         {"input.txt:2"}},
        {"solve input.txt", "timeout\n" EASY, "timeout\n" EASY_SOLVED, 1, {"input.txt:1"}},
        {"solve input.txt", EASY "invalid\n", EASY_SOLVED "invalid\n", 2, {"input.txt:2"}},
        {"solve input.txt",
         GRID4 "\nunsolvable\n\n" GRID4,
         GRID4_SOLVED "\nunsolvable\n\n" GRID4_SOLVED,
         1,
         {"input.txt:6"}},
    };
    CHECK_CASES(cases);
}

static void a_flood_of_messages_is_cut_short_with_a_count(void **state) {
    (void)state;
    Run run = run_program("solve", repeated(CLASHING, 5000));
    assert_status(run, 1);
    assert_string_equal(run.out, repeated("unsolvable\n", 5000));
    assert_in_range(strlen(run.err), 1, 10000);
    assert_contains(run.err, "more");
}

static void input_without_a_puzzle_is_refused(void **state) {
    (void)state;
    static const Case cases[] = {
        {"solve", "", "", 2, {"empty"}},
        {"solve input.txt", "\n \r\n\t\n", "", 2, {"input.txt", "no puzzle"}},
        {"solve -i absent.txt", NULL, "", 2, {"absent.txt", "No such file"}},
        {"solve absent.txt", NULL, "", 2, {"absent.txt", "No such file"}},
        {"solve -i .", NULL, "", 2, {"directory"}},
    };
    CHECK_CASES(cases);
}

static void stats_go_to_standard_error(void **state) {
    (void)state;
    const Case cases[] = {
        {"solve --stats", EASY HARD, EASY_SOLVED HARD_SOLVED, 0, {"puzzles", "guesses", "lanes"}},
        {"solve --stats --isa portable", EASY, EASY_SOLVED, 0, {"portable"}},
        {"solve --stats --engine dlx", EASY, EASY_SOLVED, 0, {"dlx"}},
        {"count --stats --engine backtrack",
         repeated(EASY, 137),
         repeated("1\n", 137),
         0,
         {"137", "backtrack"}},
    };
    CHECK_CASES(cases);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PROGRAM_TEST(takes_puzzles_from_every_source),
        PROGRAM_TEST(a_bad_line_keeps_its_place),
        PROGRAM_TEST(a_failure_word_read_back_counts_as_it_did),
        PROGRAM_TEST(a_flood_of_messages_is_cut_short_with_a_count),
        PROGRAM_TEST(input_without_a_puzzle_is_refused),
        PROGRAM_TEST(stats_go_to_standard_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
