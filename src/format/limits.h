// What the readers refuse, so that memory stays bounded. docs/formats.md states these for users.
#ifndef SUDOKU_FORMAT_LIMITS_H
#define SUDOKU_FORMAT_LIMITS_H

enum {
    MEBIBYTE = 1 << 20,
    MAX_LINE_BYTES = MEBIBYTE,
    MAX_PENDING_LINES = 4096, // lines held back to see how they divide into boards
};

#endif
