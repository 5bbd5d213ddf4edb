// Reading from a file, a pipe or a terminal: all that the readers ask of the operating system.
#ifndef SUDOKU_FORMAT_INPUT_DESCRIPTOR_H
#define SUDOKU_FORMAT_INPUT_DESCRIPTOR_H

#include <stdbool.h>
#include <stddef.h>

// Waits for at least one byte. 0 at the end; negative on failure, which errno names.
ptrdiff_t sd_descriptor_read(int descriptor, char *into, size_t room);

// Whether a read would return without waiting, or comes to within the time.
bool sd_descriptor_ready(int descriptor, int milliseconds);

#endif
