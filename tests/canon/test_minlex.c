#include "support/testing.h"

#include <string.h>

#include "base/board_set.h"
#include "canon/minlex.h"
#include "support/boards.h"

enum { LINE_ORDERS = 1296 };

// The orders of nine lines that keep their groups of three together.
static void line_order(int index, uint8_t *lines) {
    static const uint8_t threes[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                         {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    const uint8_t *groups = threes[index % 6];
    for (int group = 0; group < 3; group++) {
        index /= 6;
        for (int i = 0; i < 3; i++)
            lines[3 * group + i] = (uint8_t)(3 * groups[group] + threes[index % 6][i]);
    }
}

static uint8_t cell_of(const uint8_t *cells, bool transposed, int row, int column) {
    return transposed ? cells[9 * column + row] : cells[9 * row + column];
}

static void lower_to(uint8_t *least, const uint8_t *cells, bool transposed, const uint8_t *rows,
                     const uint8_t *columns) {
    uint8_t names[10] = {0};
    uint8_t named = 0;
    bool lower = false;
    for (int cell = 0; cell < 81; cell++) {
        uint8_t digit = cell_of(cells, transposed, rows[cell / 9], columns[cell % 9]);
        if (digit && !names[digit])
            names[digit] = ++named;
        if (!lower && names[digit] > least[cell])
            return;
        lower |= names[digit] < least[cell];
        least[cell] = names[digit];
    }
}

static void try_everything(const uint8_t *cells, uint8_t *least) {
    static uint8_t orders[LINE_ORDERS][9];
    for (int i = 0; i < LINE_ORDERS; i++)
        line_order(i, orders[i]);
    memset(least, 10, 81);
    for (int i = 0; i < 2 * LINE_ORDERS * LINE_ORDERS; i++)
        lower_to(least, cells, i % 2, orders[i / 2 % LINE_ORDERS], orders[i / 2 / LINE_ORDERS]);
}

static void shuffle(const uint8_t *cells, Random *random, uint8_t *shuffled) {
    uint8_t rows[9];
    uint8_t columns[9];
    uint8_t names[9];
    line_order(random_below(random, LINE_ORDERS), rows);
    line_order(random_below(random, LINE_ORDERS), columns);
    line_order(random_below(random, LINE_ORDERS), names);
    bool transposed = random_below(random, 2);
    for (int cell = 0; cell < 81; cell++) {
        uint8_t digit = cell_of(cells, transposed, rows[cell / 9], columns[cell % 9]);
        shuffled[cell] = digit ? (uint8_t)(names[digit - 1] + 1) : 0;
    }
}

// From nearly empty to full; every third is noise from few digits, which clashes and ties a lot.
static void make_board(const Shape *shape, Random *random, int trial, uint8_t *cells) {
    static const int percents[] = {100, 30, 8, 97, 60, 15, 3};
    random_solution(shape, random, cells);
    for (int cell = 0; trial % 3 == 2 && cell < 81; cell++)
        cells[cell] = (uint8_t)(1 + random_below(random, 3));
    keep_givens(shape, random, percents[trial % (int)COUNT_OF(percents)], cells);
}

static void it_is_the_least_of_all_arrangements(void **state) {
    (void)state;
    Shape *shape = make_shape(9, NULL, false);
    Random random = {6};
    Minlex minlex = {0};
    for (int trial = 0; trial < 6; trial++) {
        uint8_t cells[81];
        uint8_t form[81];
        uint8_t least[81];
        make_board(shape, &random, trial, cells);
        assert_true(sd_minlex(&minlex, cells, form));
        try_everything(cells, least);
        assert_memory_equal(form, least, 81);
    }
    sd_minlex_release(&minlex);
    sd_shape_free(shape);
}

static void equivalent_boards_share_it(void **state) {
    (void)state;
    Shape *shape = make_shape(9, NULL, false);
    Random random = {7};
    Minlex minlex = {0};
    for (int trial = 0; trial < 1000; trial++) {
        uint8_t cells[81];
        uint8_t shuffled[81];
        uint8_t forms[2][81];
        make_board(shape, &random, trial, cells);
        shuffle(cells, &random, shuffled);
        assert_true(sd_minlex(&minlex, cells, forms[0]) && sd_minlex(&minlex, shuffled, forms[1]));
        assert_memory_equal(forms[0], forms[1], 81);
    }
    sd_minlex_release(&minlex);
    sd_shape_free(shape);
}

static void symmetric_boards_keep_few_ties(void **state) {
    (void)state;
    Minlex minlex = {0};
    for (int kind = 0; kind < 5; kind++) {
        uint8_t cells[81];
        uint8_t form[81];
        for (int cell = 0; cell < 81; cell++) {
            int row = cell / 9;
            int column = cell % 9;
            int digits[] = {0, 1, column + 1, row == column ? row + 1 : 0,
                            (row * 3 + row / 3 + column) % 9 + 1};
            cells[cell] = (uint8_t)digits[kind];
        }
        assert_true(sd_minlex(&minlex, cells, form));
        assert_in_range(minlex.ties[0].capacity + minlex.ties[1].capacity, 1, 2 << 20);
    }
    sd_minlex_release(&minlex);
}

static void a_set_tells_repeats_from_new_boards(void **state) {
    (void)state;
    static const int orders[] = {3, 9, 16};
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        int order = orders[i];
        BoardSet set = {0};
        for (int pass = 0; pass < 2; pass++) {
            for (int change = 0; change < order * order * order; change++) {
                uint8_t cells[256] = {0};
                cells[change / order] = (uint8_t)(change % order + 1);
                assert_int_equal(sd_board_set_add(&set, cells, order), pass == 0);
            }
        }
        sd_board_set_free(&set);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_the_least_of_all_arrangements),
        cmocka_unit_test(equivalent_boards_share_it),
        cmocka_unit_test(symmetric_boards_keep_few_ties),
        cmocka_unit_test(a_set_tells_repeats_from_new_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
