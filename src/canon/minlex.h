// The minlex form of a 9x9 board: the least string, with the blank lowest, among all that swaps of
// rows, columns, bands and stacks, transposition and renaming of digits can make of it.
#ifndef SUDOKU_CANON_MINLEX_H
#define SUDOKU_CANON_MINLEX_H

#include <stdint.h>

#include "base/buffer.h"

enum { MINLEX_CELLS = 81 };

// Memory that is kept from board to board. Starts zeroed.
typedef struct Minlex {
    Buffer ties[2];
} Minlex;

// Any cells from 0 to 9 will do, clashing or not. False without memory.
bool sd_minlex(Minlex *minlex, const uint8_t *cells, uint8_t *form);

void sd_minlex_release(Minlex *minlex);

#endif
