// Looks at pages as Poppler renders them. A board is found by its frame, not by the layout's code.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/samples.h"
#include "tools.h"

typedef struct Page {
    int width, height, order;
    const unsigned char *pixels; // red, green, blue
    int left, top, side;         // of the only board
} Page;

static const unsigned char *pixel(const Page *page, int x, int y) {
    return page->pixels + 3 * (y * page->width + x);
}

static bool is_black(const unsigned char *colour) {
    return colour[0] < 60 && colour[2] < 60;
}

static bool is_blue(const unsigned char *colour) {
    return colour[2] > colour[0] + 80;
}

static bool is_inked(const unsigned char *colour) {
    return colour[0] < 180;
}

// The frame's top is the first black stretch that spans half the page.
static void find_board(Page *page) {
    for (page->top = 0; page->top < page->height; page->top++)
        for (int x = 0, stretch = 0; x < page->width; x++) {
            bool black = is_black(pixel(page, x, page->top));
            if (!black && stretch > page->width / 2) {
                page->left = x - stretch + 1;
                page->side = stretch - 3;
                page->top++;
                return;
            }
            stretch = black ? stretch + 1 : 0;
        }
    fail_msg("the page has no board");
}

// The last page of a worksheet with one puzzle.
static Page render(int order, const char *options, const char *input) {
#ifdef SUDOKU_WITHOUT_PRINT
    skip();
#endif
    Run run = run_program(text_of("print --per-page 1 -o s.pdf -m %d %s", order, options), input);
    assert_in_range(run.status, 0, 1);
    const char *number = strstr(options, "--solutions") ? "2" : "1";
    assert_status(TOOL("pdftoppm", "-r", "72", "-f", number, "-singlefile", "s.pdf", "page"), 0);
    enum { MOST_BYTES = 3 * 620 * 850 };
    char *bytes = new_text(MOST_BYTES), *end;
    assert_true(read(open_file("page.ppm", O_RDONLY), bytes, MOST_BYTES) > 0);
    Page page = {.order = order, .width = (int)strtol(bytes + strlen("P6"), &end, 10)};
    page.height = (int)strtol(end, &end, 10);
    page.pixels = (unsigned char *)end + strlen("\n255\n");
    find_board(&page);
    return page;
}

// Counted in cells from the board's corner.
static const unsigned char *at(const Page *page, double row, double column) {
    return pixel(page, page->left + (int)(column * page->side / page->order),
                 page->top + (int)(row * page->side / page->order));
}

// Whether any of the given ninth of a cell, or with -1 any of its inside, passes the test.
static bool holds(const Page *page, int cell, int ninth, bool (*test)(const unsigned char *)) {
    int row = cell / page->order, column = cell % page->order;
    for (int down = 10; down < 90; down++)
        for (int across = 10; across < 90; across++)
            if ((ninth < 0 || ninth == down / 33 * 3 + across / 33) &&
                test(at(page, row + down / 100.0, column + across / 100.0)))
                return true;
    return false;
}

static void assert_walls(const char *options, int order, const char *blocks) {
    Page page = render(order, options, text_of("%s\n", repeated(".", strlen(blocks))));
    for (int cell = 0; cell < order * order; cell++) {
        int row = cell / order, column = cell % order;
        if (column)
            assert_int_equal(is_black(at(&page, row + 0.5, column)),
                             blocks[cell] != blocks[cell - 1]);
        if (row)
            assert_int_equal(is_black(at(&page, row, column + 0.5)),
                             blocks[cell] != blocks[cell - order]);
    }
}

static void walls_follow_boxes_and_regions(void **state) {
    (void)state;
    assert_walls("", 6, "aaabbbaaabbbcccdddcccdddeeefffeeefff");
    assert_walls("--box 3x2", 6, "aabbccaabbccaabbccddeeffddeeffddeeff");
    assert_walls("--box none", 4, "aaaaaaaaaaaaaaaa");
    assert_walls("--regions aaabacbbccdbcddd", 4, "aaabacbbccdbcddd");
}

static void only_scattered_regions_are_tagged(void **state) {
    (void)state;
    static const char regions[] = "aaabbbbaccddccdd";
    Page page = render(4, text_of("--regions %s", regions), "................\n");
    for (int cell = 0; cell < 16; cell++)
        assert_int_equal(holds(&page, cell, 0, is_inked), regions[cell] <= 'b');
}

static void diagonals_are_shaded_when_they_count(void **state) {
    (void)state;
    for (int diagonal = 0; diagonal < 2; diagonal++) {
        Page page = render(5, diagonal ? "--diagonal" : "", ".........................\n");
        for (int row = 0; row < 5; row++)
            for (int column = 0; column < 5; column++)
                assert_int_equal(*at(&page, row + 0.5, column + 0.5) < 245,
                                 diagonal && (row == column || row + column == 4));
    }
}

static void answers_differ_from_givens_and_stay_off_the_puzzle(void **state) {
    (void)state;
    Page puzzle = render(9, "", NINE "\n"), answer = render(9, "--solutions", NINE "\n");
    for (int cell = 0; cell < 81; cell++) {
        bool given = NINE[cell] != '.';
        assert_int_equal(holds(&puzzle, cell, -1, is_inked), given);
        assert_int_equal(holds(&answer, cell, -1, is_black), given);
        assert_int_equal(holds(&answer, cell, -1, is_blue), !given);
    }
}

static void pencil_marks_stand_in_their_own_spots(void **state) {
    (void)state;
    Page page = render(9, "--from candidates", text_of("1....6.8.%s\n", repeated("123456789", 80)));
    for (int ninth = 0; ninth < 9; ninth++)
        assert_int_equal(holds(&page, 0, ninth, is_inked), ninth == 0 || ninth == 5 || ninth == 7);
    assert_false(holds(&page, 1, -1, is_inked));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PROGRAM_TEST(walls_follow_boxes_and_regions),
        PROGRAM_TEST(only_scattered_regions_are_tagged),
        PROGRAM_TEST(diagonals_are_shaded_when_they_count),
        PROGRAM_TEST(answers_differ_from_givens_and_stay_off_the_puzzle),
        PROGRAM_TEST(pencil_marks_stand_in_their_own_spots),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
