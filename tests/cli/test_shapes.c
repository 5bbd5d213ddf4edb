// Other orders and rules, the sat engine, and `solve --all`, as a user meets them.
#include <signal.h>
#include <string.h>

#include "boards.h"
#include "engine/sat/sat.h"
#include "support/program.h"

#define EMPTY4 "................\n"
#define TWO_SOLUTIONS4 ".2.4.4.221434321\n"

static void variants_are_counted_and_senseless_shapes_refused(void **state) {
    (void)state;
    static const Case cases[] = {
        {"count --box none", EMPTY4, "576\n", 0, {NULL}},
        {"count --diagonal", EMPTY4, "48\n", 0, {NULL}},
        {"count --regions aabbaabbccddccdd", EMPTY4, "288\n", 0, {NULL}},
        {"count -m 4 --box 2x3", EMPTY4, "", 2, {"2x3"}},
        {"count --regions aaabaabbccddccdd", EMPTY4, "", 2, {"region"}},
    };
    CHECK_CASES(cases);
}

static void the_transposed_box_is_suggested(void **state) {
    (void)state;
    static const Case cases[] = {
        {"check --box 3x2", "142536253641364152415263526314631425\n", "unique\n", 0, {NULL}},
        {"solve", "142536253641364152415263526314631425\n", "unsolvable\n", 1, {"--box 3x2"}},
    };
    CHECK_CASES(cases);
}

static void the_sat_engine_keeps_every_promise(void **state) {
    (void)state;
    static const Case cases[] = {
        {"solve --engine sat", HARD EMPTY, HARD_SOLVED EMPTY_SOLVED, 0, {"several"}},
        {"count --engine sat", EMPTY4 LINE4, "288\n1\n", 0, {NULL}},
        {"check --engine sat", HARD EMPTY IMPOSSIBLE, "unique\nmultiple\nunsolvable\n", 1, {":3:"}},
        {"solve --all --engine sat", HARD, "# puzzle 1\n" HARD_SOLVED, 0, {NULL}},
        {"count --engine sat --limit 0 --timeout 0.05", EMPTY, "timeout\n", 1, {"timeout"}},
    };
    static const Case missing[] = {{"solve --engine sat", HARD, "", 2, {"missing"}}};
    if (sd_sat_available())
        CHECK_CASES(cases);
    else
        CHECK_CASES(missing);
}

static void all_lists_each_puzzle_under_its_heading(void **state) {
    (void)state;
    static const Case cases[] = {
        {"solve --all input.txt",
         EASY IMPOSSIBLE SHORT HARD,
         "# puzzle 1\n" EASY_SOLVED
         "# puzzle 2\nunsolvable\n# puzzle 3\ninvalid\n# puzzle 4\n" HARD_SOLVED,
         2,
         {"input.txt:2", "input.txt:3"}},
        {"solve --all",
         GRID4 "\n" GRID4,
         "# puzzle 1\n" GRID4_SOLVED "\n# puzzle 2\n" GRID4_SOLVED,
         0,
         {NULL}},
        {"solve --all --engine backtrack --limit 2",
         EMPTY4,
         "# puzzle 1\n1234341221434321\n1234341223414123\n",
         0,
         {"--limit"}},
        {"solve --all --engine backtrack --to csv",
         TWO_SOLUTIONS4,
         "puzzle,solution,status,box,diagonal,regions\n"
         ".2.4.4.221434321,1234341221434321,ok,2x2,false,\n"
         ".2.4.4.221434321,3214143221434321,ok,2x2,false,\n",
         0,
         {NULL}},
        {"solve --all --any", EASY, "", 2, {"--any"}},
        {"solve --limit 2", EASY, "", 2, {"--all"}},
    };
    CHECK_CASES(cases);
}

static void all_reads_back_in_every_format(void **state) {
    (void)state;
    static const char *const formats[] = {"line", "grid", "pretty", "candidates", "sdm"};
    const char *expected =
        run_program("convert --to line", run_program("solve --all --limit 3", EMPTY EASY).out).out;
    assert_int_equal(occurrences(expected, "\n"), 4);
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        Run listed = run_program(text_of("solve --all --limit 3 --to %s", formats[i]), EMPTY EASY);
        Run read = run_program("convert --to line", listed.out);
        assert_status(read, 0);
        assert_string_equal(read.out, expected);
    }
}

static void all_is_the_same_on_any_number_of_threads(void **state) {
    (void)state;
    const char *input = repeated(EMPTY EASY IMPOSSIBLE, 4);
    Run alone = run_program("solve --all --limit 8000 -j 1", input);
    assert_int_equal(occurrences(alone.out, "# puzzle"), 12);
    assert_int_equal(strlen(alone.out) / 82 / 100, 4 * 8000 / 100);
    Run together = run_program("solve --all --limit 8000 -j 5", input);
    assert_string_equal(together.out, alone.out);
    assert_string_equal(together.err, alone.err);
}

static void an_endless_list_streams_until_it_is_interrupted(void **state) {
    (void)state;
    write_file("input.txt", EASY EMPTY EMPTY);
    Channel output = pipe_from_program();
    Process process = start_program("solve --all -j 3 input.txt", (Launch){.out = output.theirs});
    assert_contains(receive_until(output.ours, "# puzzle 2\n123"), EASY_SOLVED);
    kill(process.id, SIGINT);
    assert_status(finish_program(process), -SIGINT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PROGRAM_TEST(variants_are_counted_and_senseless_shapes_refused),
        PROGRAM_TEST(the_transposed_box_is_suggested),
        PROGRAM_TEST(the_sat_engine_keeps_every_promise),
        PROGRAM_TEST(all_lists_each_puzzle_under_its_heading),
        PROGRAM_TEST(all_reads_back_in_every_format),
        PROGRAM_TEST(all_is_the_same_on_any_number_of_threads),
        PROGRAM_TEST(an_endless_list_streams_until_it_is_interrupted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
