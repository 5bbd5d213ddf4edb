// The course's call, `sudoku -m ORDER -n BOARDS -i INPUT -o OUTPUT`, on the files that students
// make.
#include "boards.h"
#include "support/program.h"

static const struct {
    int order;
    const char *puzzle, *solution;
    const char *first; // the first solution of the empty board
} boards[] = {
    {3, ".3...2...", "231312123", "123231312"},
    {4, "...41.....3..2..", "2314142341323241", "1234341221434321"},
    {5, ".34....5..351.....4.2....", "1345242531351245124324315", "1234521453345124523153124"},
    {6, ".3.4..6....5...5..3.2....4.2.....61.", "235461614325461532352146146253523614",
     "123456456123214365365214531642642531"},
    {7, "5.6...3.51.6...7.2......3...76....1.13...52....7.",
     "5261743351462717423566473512762543141372652356174",
     "1234567214367534127564567123537621467253417651432"},
    {8, "2......3..2...6..134.....38.7.54.....8.5....6......7.4.1.71.....",
     "2876451374253168513486276381725442631875154867323657248187125346",
     "1234567834127856567812347856341221436587432187656587214387654321"},
    {9, HARD, HARD_SOLVED, EMPTY_SOLVED},
};

static const char *as_grid(const char *line, int order) {
    char *grid = new_text(2 * (size_t)(order * order)), *end = grid;
    for (int cell = 0; cell < order * order; cell++) {
        *end++ = line[cell] == '.' ? '0' : line[cell];
        *end++ = (cell + 1) % order ? ' ' : '\n';
    }
    return grid;
}

static Run call(int order, int count, const char *input, const char *more) {
    write_file("input.txt", input);
    Run run =
        run_program(text_of("-m %d -n %d -i input.txt -o output.txt %s", order, count, more), NULL);
    assert_status(run, 0);
    assert_string_equal(run.out, "");
    assert_string_equal(list_folder("."), "input.txt output.txt");
    return run;
}

static void solves_every_order_in_silence(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        int order = boards[i].order;
        Run run = call(order, 1, as_grid(boards[i].puzzle, order), "");
        assert_string_equal(read_file("output.txt"), as_grid(boards[i].solution, order));
        assert_string_equal(run.err, "");
    }
}

static void every_engine_gives_the_first_of_several_solutions(void **state) {
    (void)state;
    static const char *const options[] = {"", "--isa portable", "--engine backtrack",
                                          "--engine dlx"};
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        int order = boards[i].order;
        const char *empty = as_grid(EMPTY, order), *first = as_grid(boards[i].first, order);
        const char *input = text_of("%s\n%s\n%s", empty, as_grid(boards[i].puzzle, order), empty);
        const char *output =
            text_of("%s\n%s\n%s", first, as_grid(boards[i].solution, order), first);
        for (size_t option = 0; option < COUNT_OF(options); option++) {
            Run run = call(order, 3, input, options[option]);
            assert_string_equal(read_file("output.txt"), output);
            assert_contains(run.err, "2 ");
            assert_contains(run.err, "several");
        }
    }
}

static void takes_options_in_any_order_and_spelling(void **state) {
    (void)state;
    static const char *const calls[] = {
        "-o output.txt -i input.txt -n 1 -m 3",
        "-n 1 -o output.txt -m 3 -i input.txt",
        "-m3 -n1 -iinput.txt -ooutput.txt",
        "solve input.txt --order 3 --boards=1 --output output.txt",
    };
    write_file("input.txt", GRID3);
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        write_file("output.txt", "");
        assert_status(run_program(calls[i], NULL), 0);
        assert_string_equal(read_file("output.txt"), GRID3_SOLVED);
    }
}

static void reads_untidy_files(void **state) {
    (void)state;
    static const char *const inputs[] = {
        "1 2 0\r\n0 0 1\r\n0 0 0\r\n\r\n1 2 0\r\n0 0 1\r\n0 0 0\r\n",
        "1 2 0\r\n0 0 1\n0 0 0\r\n\n1 2 0\n0 0 1\r\n0 0 0",
        "1  2  0\n0  0  1\n0  0  0\n\n1  2  0\n0  0  1\n0  0  0\n",
        " 1 2   0\n0\t0 1\n   0 0 0\n\n1 2  0\n 0 0 1\n0    0 0\n",
        "1 2 0 \n0 0 1  \n0 0 0\t\n \n1 2 0 \r\n0 0 1 \r\n0 0 0 ",
        "\n\n" GRID3 "\n \n\t\n\n" GRID3 "\n\n\n",
        GRID3 GRID3,
        "1 2 0\n\n0 0 1\n\n0 0 0\n\n\n1 2 0\n\n0 0 1\n\n0 0 0\n",
    };
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        Case row = {"-m 3 -n 2 -i input.txt", inputs[i], GRID3_SOLVED "\n" GRID3_SOLVED, 0, {NULL}};
        check_cases(&row, 1);
    }
}

static void a_bad_board_keeps_its_place(void **state) {
    (void)state;
#define CALL "-m 3 -n 3 -i input.txt"
#define BETWEEN(board) GRID3 "\n" board "\n" GRID3
#define AMID(word) GRID3_SOLVED "\n" word "\n\n" GRID3_SOLVED
    static const Case cases[] = {
        {CALL, BETWEEN(GRID3_IMPOSSIBLE), AMID("unsolvable"), 1, {"input.txt:5"}},
        {CALL,
         BETWEEN("1 1 0\n0 0 0\n0 0 0\n"),
         AMID("unsolvable"),
         1,
         {"input.txt:5", "r1c1", "r1c2"}},
        {CALL, BETWEEN("1 0 0\n0 7 0\n0 0 0\n"), AMID("invalid"), 2, {"input.txt:6:3", "7"}},
        {CALL, BETWEEN("1 0 0\n0 0 0\n0 0 q\n"), AMID("invalid"), 2, {"input.txt:7:5", "q"}},
        {CALL, BETWEEN("1 0 0\n0 0\n0 0 0\n"), AMID("invalid"), 2, {"input.txt:6"}},
        {CALL, BETWEEN("1 0 0\n0 0 0 0\n0 0 0\n"), AMID("invalid"), 2, {"input.txt:6"}},
        {CALL, BETWEEN("1 0 0\n0 0 0\n"), AMID("invalid"), 2, {"input.txt:"}},
        {CALL, BETWEEN("1 0 0\n0 4294967297 0\n0 0 0\n"), AMID("invalid"), 2, {"input.txt:6"}},
        {CALL,
         GRID3 "\n" GRID3 "\n1 2 0\n0 0",
         GRID3_SOLVED "\n" GRID3_SOLVED "\ninvalid\n",
         2,
         {"input.txt:"}},
        {CALL,
         "1 0 0\n0 7 0\n0 0 0\n\n" GRID3 "\n" GRID3_IMPOSSIBLE,
         "invalid\n\n" GRID3_SOLVED "\nunsolvable\n",
         2,
         {"input.txt:2", "input.txt:9"}},
    };
    CHECK_CASES(cases);
}

static void says_when_the_number_of_boards_is_not_as_given(void **state) {
    (void)state;
    static const Case cases[] = {
        {"-m 3 -n 1 -i input.txt", GRID3 "\n" GRID3, GRID3_SOLVED, 0, {"more"}},
        {"-m 3 -n 1 -i input.txt", GRID3 "\n1 0 0\n0 7 0\n", GRID3_SOLVED, 0, {"more"}},
        {"-m 3 -n 1 -i input.txt", GRID3 "\n\n \n", GRID3_SOLVED, 0, {NULL}},
        {"-m 3 -n 5 -i input.txt", GRID3 "\n" GRID3, GRID3_SOLVED "\n" GRID3_SOLVED, 2, {"5", "2"}},
        {"-n 2 -i input.txt", EASY HARD IMPOSSIBLE, EASY_SOLVED HARD_SOLVED, 0, {"more"}},
        {"-n 3 input.txt input.txt", EASY HARD, EASY_SOLVED HARD_SOLVED EASY_SOLVED, 0, {"more"}},
    };
    CHECK_CASES(cases);
}

static void suggests_the_commoner_boxes_of_order_8(void **state) {
    (void)state;
    // r1c1 and r3c2 share a box of 4 rows by 2 columns, but not one of 2 by 4.
    const char *board =
        as_grid("1................1..............................................", 8);
    const Case cases[] = {
        {"-m 8 -n 1 -i input.txt", board, "unsolvable\n", 1, {"--box 2x4"}},
        {"check -m 8 --box 2x4", board, "multiple\n", 1, {NULL}},
    };
    CHECK_CASES(cases);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PROGRAM_TEST(solves_every_order_in_silence),
        PROGRAM_TEST(every_engine_gives_the_first_of_several_solutions),
        PROGRAM_TEST(takes_options_in_any_order_and_spelling),
        PROGRAM_TEST(reads_untidy_files),
        PROGRAM_TEST(a_bad_board_keeps_its_place),
        PROGRAM_TEST(says_when_the_number_of_boards_is_not_as_given),
        PROGRAM_TEST(suggests_the_commoner_boxes_of_order_8),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
