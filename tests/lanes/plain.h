// A plain 9x9 search that shares nothing with the kernel, and random boards of every kind.
#ifndef SUDOKU_TESTS_LANES_PLAIN_H
#define SUDOKU_TESTS_LANES_PLAIN_H

#include <stdbool.h>
#include <string.h>

#include "base/bits.h"
#include "base/random.h"

enum { CELLS = 81, ALL_DIGITS = 511 };

typedef struct Plain {
    uint8_t cells[CELLS];
    const DigitSet *marks; // or NULL
    DigitSet rows[9], columns[9], boxes[9];
} Plain;

static inline DigitSet plain_candidates(const Plain *plain, int cell) {
    DigitSet used = plain->rows[cell / 9] | plain->columns[cell % 9] |
                    plain->boxes[cell / 27 * 3 + cell % 9 / 3];
    return (plain->marks ? plain->marks[cell] : ALL_DIGITS) & ALL_DIGITS & ~used;
}

// Writes a digit, or rubs it out.
static inline void plain_toggle(Plain *plain, int cell, int digit) {
    plain->cells[cell] ^= (uint8_t)digit;
    plain->rows[cell / 9] ^= digit_bit(digit);
    plain->columns[cell % 9] ^= digit_bit(digit);
    plain->boxes[cell / 27 * 3 + cell % 9 / 3] ^= digit_bit(digit);
}

// False if a given clashes with another or with its marks.
static inline bool plain_start(Plain *plain, const uint8_t *cells, const DigitSet *marks) {
    *plain = (Plain){.marks = marks};
    for (int cell = 0; cell < CELLS; cell++) {
        if (!cells[cell])
            continue;
        if (!(plain_candidates(plain, cell) & digit_bit(cells[cell])))
            return false;
        plain_toggle(plain, cell, cells[cell]);
    }
    return true;
}

static inline uint64_t plain_search(Plain *plain, uint64_t limit) {
    int best = -1;
    int fewest = 10;
    for (int cell = 0; cell < CELLS && fewest > 1; cell++) {
        int choices = plain->cells[cell] ? 10 : bit_count(plain_candidates(plain, cell));
        if (choices < fewest) {
            fewest = choices;
            best = cell;
        }
    }
    if (best < 0)
        return 1;
    uint64_t count = 0;
    for (DigitSet left = plain_candidates(plain, best); left && count < limit; left &= left - 1) {
        plain_toggle(plain, best, lowest_digit(left));
        count += plain_search(plain, limit - count);
        plain_toggle(plain, best, lowest_digit(left));
    }
    return count;
}

static inline uint64_t plain_count(const uint8_t *cells, const DigitSet *marks, uint64_t limit) {
    Plain plain;
    return plain_start(&plain, cells, marks) ? plain_search(&plain, limit) : 0;
}

// Fills the blanks of a solvable board with its row-major first solution.
static inline void plain_first(uint8_t *cells, const DigitSet *marks) {
    for (int cell = 0; cell < CELLS; cell++) {
        if (cells[cell])
            continue;
        do
            cells[cell]++;
        while (plain_count(cells, marks, 1) == 0);
    }
}

static inline bool plain_completes(const uint8_t *cells, const DigitSet *marks,
                                   const uint8_t *answer) {
    for (int cell = 0; cell < CELLS; cell++) {
        if (answer[cell] < 1 || answer[cell] > 9 || (cells[cell] && cells[cell] != answer[cell]))
            return false;
    }
    Plain plain;
    return plain_start(&plain, answer, marks);
}

static inline bool fill_at_random(Plain *plain, int cell, Random *random) {
    if (cell == CELLS)
        return true;
    int start = random_below(random, 9);
    for (int i = 0; i < 9; i++) {
        int digit = (start + i) % 9 + 1;
        if (!(plain_candidates(plain, cell) & digit_bit(digit)))
            continue;
        plain_toggle(plain, cell, digit);
        if (fill_at_random(plain, cell + 1, random))
            return true;
        plain_toggle(plain, cell, digit);
    }
    return false;
}

// A random grid, full or thinned, and one time in three with a cell changed. With `marks`, fewer
// givens are kept, and random pencil marks that admit the grid make up for them.
static inline void random_board(Random *random, uint8_t *cells, DigitSet *marks) {
    Plain grid = {0};
    fill_at_random(&grid, 0, random);
    int givens = random_below(random, 16) == 0 ? CELLS : 28 + random_below(random, 20);
    if (marks && givens < CELLS)
        givens -= 16;
    for (int cell = 0; cell < CELLS; cell++) {
        cells[cell] = random_below(random, CELLS) < givens ? grid.cells[cell] : 0;
        if (marks)
            marks[cell] = (random_next(random) & ALL_DIGITS) | digit_bit(grid.cells[cell]);
    }
    if (random_below(random, 3) > 0)
        return;
    int cell = random_below(random, CELLS);
    if (marks && random_below(random, 2))
        marks[cell] &= ~digit_bit(grid.cells[cell]);
    else
        cells[cell] = (uint8_t)(1 + random_below(random, 9));
}

#endif
