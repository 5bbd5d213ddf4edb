// cmocka, after the headers that it needs first, and what most tests share.
#ifndef SUDOKU_TESTS_TESTING_H
#define SUDOKU_TESTS_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// Cells from one symbol each: 1-9, then A-Z; anything else is a blank.
void cells_from_text(const char *text, uint8_t *cells);

size_t occurrences(const char *text, const char *part);

// Fails the test, showing both strings, unless `part` occurs in `text`.
void assert_contains(const char *text, const char *part);

#endif
