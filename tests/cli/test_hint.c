// `hint`: the player's mistakes first, and otherwise the easiest step from where they stand.
#include <string.h>

#include "boards.h"
#include "logic/puzzles.h"
#include "support/program.h"

#define FIRST "Hidden single (1.2): In box 1, 2 has only one place left, so r1c1 is 2.\n"
#define SECOND "Hidden single (1.2): In box 1, 4 has only one place left, so r2c2 is 4.\n"
#define ANY "1234"
#define ANY_FIFTEEN ANY ANY ANY ANY ANY ANY ANY ANY ANY ANY ANY ANY ANY ANY ANY

static void gives_one_step(void **state) {
    (void)state;
    static const Case cases[] = {
        {"hint -m 4", SMALL "\n" SMALL_SOLVED "\n", FIRST "solved\n", 0, {NULL}},
        {"hint", EMPTY, "multiple\n", 1, {NULL}},
        {"hint --candidates",
         SMALL,
         "    c1  c2    c3  c4\n"
         "r1  23  3   | 12  [4]\n"
         "r2  [1] 34  | 2   23\n"
         "   ---------+--------\n"
         "r3  4   14  | [3] 12\n"
         "r4  34  [2] | 14  1\n" FIRST,
         0,
         {NULL}},
    };
    CHECK_CASES(cases);
}

static void goes_on_from_the_played_board(void **state) {
    (void)state;
    static const Case cases[] = {
        {"hint --played 2..41.....3..2..", SMALL, SECOND, 0, {NULL}},
        {"hint --played 2...............", SMALL, SECOND, 0, {NULL}},
        {"hint --played " SMALL_SOLVED, SMALL, "solved\n", 0, {NULL}},
        {"hint --played 3..41..2..3..2..",
         SMALL,
         "wrong: r1c1 is not 3; r2c4 is not 2\n",
         1,
         {NULL}},
        {"hint --played ...11.....3..2..",
         SMALL,
         "wrong: r1c4 is not 1 (it is given as 4)\n",
         1,
         {NULL}},
        {"hint -m 4 --played input.txt " SMALL,
         "1.34" ANY_FIFTEEN,
         "wrong: r1c1 has lost its true candidate\n",
         1,
         {NULL}},
        {"hint -m 4 --played input.txt " SMALL " " SMALL,
         "2..41.....3..2..\n" SMALL,
         SECOND FIRST,
         0,
         {NULL}},
    };
    CHECK_CASES(cases);
    assert_contains(run_program("hint --to json --played 3..41..2..3..2..", SMALL).out,
                    "\"wrong\":[[1,1],[2,4]],\"steps\":[]}\n");
}

// Order 12 in some alphabet, or as numbers from 0 without one. The puzzle lacks only its last
// row, which is 12, 1, 2, ... A board on which a digit is `played` has that one entry of it.
static const char *twelve(const char *symbols, int played) {
    const char *text = "";
    for (int cell = 0; cell < 144; cell++) {
        int row = cell / 12;
        int index = played ? played - 1 : (row % 3 * 4 + row / 3 + cell) % 12;
        if (played ? cell != 132 + played % 12 : row == 11)
            text = text_of("%s.", text);
        else
            text = symbols ? text_of("%s%c", text, symbols[index]) : text_of("%s%d", text, index);
        if (!symbols)
            text = text_of("%s%c", text, cell % 12 == 11 ? '\n' : ' ');
    }
    return text;
}

static void played_symbols_mean_what_the_puzzles_do(void **state) {
    (void)state;
    static const char *const alphabets[] = {"123456789ABC", "0123456789AB", "ABCDEFGHIJKL"};
    for (size_t i = 0; i < COUNT_OF(alphabets); i++) {
        for (int digit = 2; digit <= 12; digit += 10) {
            Run run = run_program(text_of("hint --played %s", twelve(alphabets[i], digit)),
                                  twelve(alphabets[i], 0));
            assert_status(run, 0);
        }
        Run copy = run_program(text_of("hint --played %s", twelve(alphabets[0], 0)),
                               twelve(alphabets[i], 0));
        assert_status(copy, 0);
    }
}

static void numbers_from_zero_stay_so(void **state) {
    (void)state;
    Run run = run_program("hint --candidates", twelve(NULL, 0));
    assert_contains(run.out, "r1  [0]");
    assert_contains(run.out, "r12c1 is the last blank cell of column 1, so it is 11.");
    write_file("played.txt", twelve(NULL, 12));
    assert_contains(run_program("hint --played played.txt", twelve(NULL, 0)).out,
                    "r12c2 is the last blank cell of column 2, so it is 0.");
}

static void refuses_a_played_board_that_does_not_fit(void **state) {
    (void)state;
    static const Case cases[] = {
        {"hint --played " SMALL, EASY, "invalid\n", 2, {"order 4, not 9"}},
        {"hint --played input.txt " CHAINED, SHORT, "invalid\n", 2, {"played board, line 1"}},
        {"hint -m 4 --played " SMALL, SMALL "\n" SMALL, FIRST "invalid\n", 2, {"no played board"}},
        {"hint -m 4 --played input.txt " SMALL, SMALL "\n" SMALL, FIRST, 0, {"more played boards"}},
        {"hint --played missing.txt", SMALL, "", 2, {"missing.txt"}},
        {"hint --played -", SMALL, "", 2, {"standard input"}},
    };
    CHECK_CASES(cases);
}

static void may_go_on_to_a_placement(void **state) {
    (void)state;
    const char *played =
        ".8.9..........298..94681..5..271....6..823...8...96123...357......16954..5.24836.";
    const char *one = run_program(text_of("hint --played %s", played), CHAINED).out;
    assert_contains(one, "Pointing (2.6): ");
    assert_string_equal(strchr(one, '\n'), "\n");
    const char *all = run_program(text_of("hint --placement --played %s", played), CHAINED).out;
    assert_contains(all, one);
    assert_contains(all, "\n6. Naked single");
    assert_string_equal(strchr(strstr(all, "\n6. Naked single") + 1, '\n'), "\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PROGRAM_TEST(gives_one_step),
        PROGRAM_TEST(goes_on_from_the_played_board),
        PROGRAM_TEST(played_symbols_mean_what_the_puzzles_do),
        PROGRAM_TEST(numbers_from_zero_stay_so),
        PROGRAM_TEST(refuses_a_played_board_that_does_not_fit),
        PROGRAM_TEST(may_go_on_to_a_placement),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
