// Help, version, and options that must be refused by name.
#include "boards.h"
#include "support/program.h"

static void help_names_every_command_and_the_courses_options(void **state) {
    (void)state;
    static const char *const parts[] = {"solve", "count",    "check",     "--order",  "--boards",
                                        "-i",    "--output", "--threads", "--engine", "--stats"};
    Run run = run_program("--help", NULL);
    assert_status(run, 0);
    assert_string_equal(run.err, "");
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        assert_contains(run.out, parts[i]);

    run = run_program("count --help", NULL);
    assert_status(run, 0);
    assert_contains(run.out, "--limit");
}

static void alone_at_a_terminal_it_prints_help(void **state) {
    (void)state;
    Channel terminal = open_terminal();
    Run run = finish_program(start_program("", (Launch){.in = terminal.theirs}));
    assert_status(run, 0);
    assert_string_equal(run.out, run_program("--help", NULL).out);
}

static void prints_its_version(void **state) {
    (void)state;
    check_cases(&(Case){"--version", NULL, "sudoku " SUDOKU_VERSION "\n", 0, {NULL}}, 1);
}

static void refuses_bad_options(void **state) {
    (void)state;
    static const Case cases[] = {
        {"--nonsense", EASY, "", 2, {"--nonsense"}},
        {"slove", EASY, "", 2, {"slove"}},
        {"solve -m", EASY, "", 2, {"-m"}},
        {"solve -m abc", EASY, "", 2, {"abc"}},
        {"solve -m 9x", EASY, "", 2, {"9x"}},
        {"solve -m ''", EASY, "", 2, {"order"}},
        {"solve -m 2", EASY, "", 2, {"3", "64"}},
        {"solve -m 65", EASY, "", 2, {"3", "64"}},
        {"solve -m 4294967305", EASY, "", 2, {"4294967305"}},
        {"solve -n -1", EASY, "", 2, {"-1"}},
        {"solve -n 999999999999999999999999999999", EASY, "", 2, {"9999"}},
        {"solve -j 0", EASY, "", 2, {"threads"}},
        {"solve --engine guess", EASY, "", 2, {"guess", "dlx"}},
        {"solve --isa mmx", EASY, "", 2, {"mmx", "portable"}},
        {"solve --to poem", EASY, "", 2, {"poem", "grid"}},
        {"solve --box 3", EASY, "", 2, {"box"}},
        {"solve -m 9 --box 2x4", EASY, "", 2, {"2x4"}},
        {"count --limit -5", EASY, "", 2, {"-5"}},
        {"count --any", EASY, "", 2, {"--any"}},
#ifdef __x86_64__
        {"solve --isa neon", EASY, "", 2, {"neon"}},
#else
        {"solve --isa avx2", EASY, "", 2, {"avx2"}},
#endif
    };
    CHECK_CASES(cases);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PROGRAM_TEST(help_names_every_command_and_the_courses_options),
        PROGRAM_TEST(alone_at_a_terminal_it_prints_help),
        PROGRAM_TEST(prints_its_version),
        PROGRAM_TEST(refuses_bad_options),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
