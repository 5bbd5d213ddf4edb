// The form is built a row at a time, keeping every arrangement that ties for the least rows so far.
//
// An arrangement decides no more than those rows force. Columns that have been blank in all of them
// stay free, as do whole stacks; blanks sort first, so the free ones are always the leading ones.
// That keeps the ties few on sparse boards, where most of the 3,359,232 arrangements would tie.
#ifndef SUDOKU_CANON_ARRANGEMENT_H
#define SUDOKU_CANON_ARRANGEMENT_H

#include <stdint.h>

#include "base/buffer.h"

typedef struct Stack {
    uint8_t columns[3]; // of the board, in their order in the form
    uint8_t free;       // how many of the leading ones may still trade places
} Stack;

typedef struct Arrangement {
    Stack stacks[3];
    uint8_t names[10]; // what each digit has become; 0 for the blank, and for a digit not yet met
    uint8_t named;
    uint8_t free_stacks;
    uint8_t transposed;
    uint8_t band;   // of the last row taken
    uint16_t taken; // rows
} Arrangement;

// The least next row so far, a nibble a cell, and the arrangements that give it.
typedef struct Round {
    uint64_t least;
    Buffer *ties;
} Round;

// Whether a row that begins with these `length` cells can still tie.
static inline bool round_allows(const Round *round, uint64_t prefix, int length) {
    return prefix <= round->least >> 4 * (9 - length);
}

static inline void round_enter(Round *round, uint64_t row, const Arrangement *arrangement) {
    if (row < round->least)
        round->ties->size = 0;
    round->least = row;
    Arrangement *room = (Arrangement *)(void *)buffer_reserve(round->ties, sizeof *room);
    if (room) {
        *room = *arrangement;
        round->ties->size += sizeof *room;
    }
}

// Settles the first two rows of a full, correct grid at once; false for any other board.
// `boards` is the board and its transpose.
bool sd_open_full_grid(Round *round, const uint8_t (*boards)[81]);

#endif
