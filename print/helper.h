// Finds and runs sudoku-print, which draws worksheets. It is a program of its own because loading
// cairo and pango would take several times as long as the whole of a usual run of `sudoku`.
#ifndef SUDOKU_PRINT_HELPER_H
#define SUDOKU_PRINT_HELPER_H

#include "base/buffer.h"

// Leaves the helper's path in `text`, or else a message that says what is missing.
bool sd_helper_find(Buffer *text);

typedef enum Drawn {
    DRAWN_WHOLE,
    DRAWN_UNWANTED, // the other end of a pipe has closed, which is no fault
    DRAWN_FAILED,   // the reason is empty if the helper has given its own
} Drawn;

// The helper reads a packed job from one descriptor, and writes the document to the other.
Drawn sd_helper_run(const char *path, int job, int document, Reason *reason);

#endif
