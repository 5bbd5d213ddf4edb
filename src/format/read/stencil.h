// The fast path. Once the general rules have read a board, the bytes that it was written in become
// a stencil: any later bytes that differ from it only in the cells are the same kind of record, and
// are checked and converted sixteen at a time. Anything else goes back to the general rules.
#ifndef SUDOKU_FORMAT_READ_STENCIL_H
#define SUDOKU_FORMAT_READ_STENCIL_H

#include "format/read/intake.h"

enum { STENCIL_BYTES = 1024 };

typedef struct Stencil {
    size_t size; // 0 without a stencil
    uint64_t line_count;
    uint64_t learned_at; // the intake's count of sound boards; another board voids the stencil
    Style style;
    char blank;
    size_t step; // 1 or 2 where the cells are evenly spaced from the first byte, else 0
    uint8_t pattern[STENCIL_BYTES];
    uint8_t is_fixed[STENCIL_BYTES], is_cell[STENCIL_BYTES]; // 0xff or 0
    uint16_t offsets[MAX_STENCIL_CELLS];
    CellPlaces places;
} Stencil;

// `written` is whole lines of ASCII from `first_line` on, which hold the intake's last board alone.
void sd_stencil_learn(Stencil *stencil, const Intake *intake, Text written, uint64_t first_line);

// Takes the records that match, until the chunk holds `wanted`.
// False where the chunk is of another kind, so that it can take none.
bool sd_stencil_read(const Stencil *stencil, const Intake *intake, Lines *lines, Chunk *chunk,
                     size_t wanted);

#endif
