// The formats `grid`, `line` and `pretty`: their exact bytes, and that each reads back.
#include "boards.h"
#include "support/program.h"

static void answers_in_the_format_of_the_input_unless_told(void **state) {
    (void)state;
    static const Case cases[] = {
        {"solve", GRID4 "\n" GRID4, GRID4_SOLVED "\n" GRID4_SOLVED, 0, {NULL}},
        {"solve", LINE4 LINE4, LINE4_SOLVED LINE4_SOLVED, 0, {NULL}},
        {"solve", "0004100000300200\r\n0004100000300200", LINE4_SOLVED LINE4_SOLVED, 0, {NULL}},
        {"solve --to line", GRID4 "\n" GRID4, LINE4_SOLVED LINE4_SOLVED, 0, {NULL}},
        {"solve --to grid", LINE4 LINE4, GRID4_SOLVED "\n" GRID4_SOLVED, 0, {NULL}},
    };
    CHECK_CASES(cases);
}

static void pretty_draws_the_boxes(void **state) {
    (void)state;
    static const Case cases[] = {
        {"solve --to pretty",
         ".3.4..6....5...5..3.2....4.2.....61.\n",
         "+-------+-------+\n"
         "| 2 3 5 | 4 6 1 |\n"
         "| 6 1 4 | 3 2 5 |\n"
         "+-------+-------+\n"
         "| 4 6 1 | 5 3 2 |\n"
         "| 3 5 2 | 1 4 6 |\n"
         "+-------+-------+\n"
         "| 1 4 6 | 2 5 3 |\n"
         "| 5 2 3 | 6 1 4 |\n"
         "+-------+-------+\n",
         0,
         {NULL}},
        {"solve --to pretty",
         GRID3,
         "+-------+\n"
         "| 1 2 3 |\n"
         "| 2 3 1 |\n"
         "| 3 1 2 |\n"
         "+-------+\n",
         0,
         {NULL}},
    };
    CHECK_CASES(cases);
}

static void what_is_written_reads_back(void **state) {
    (void)state;
    static const char *const formats[] = {"grid", "line", "pretty"};
    static const char *const solved[] = {LINE4_SOLVED, "235461614325461532352146146253523614\n",
                                         "1345242531351245124324315\n", EASY_SOLVED HARD_SOLVED};
    for (size_t format = 0; format < COUNT_OF(formats); format++) {
        for (size_t i = 0; i < COUNT_OF(solved); i++) {
            Run written = run_program(text_of("solve --to %s", formats[format]), solved[i]);
            assert_status(written, 0);
            check_cases(&(Case){"solve --to line", written.out, solved[i], 0, {NULL}}, 1);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PROGRAM_TEST(answers_in_the_format_of_the_input_unless_told),
        PROGRAM_TEST(pretty_draws_the_boxes),
        PROGRAM_TEST(what_is_written_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
