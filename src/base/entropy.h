// A seed that nobody can foresee, from the operating system.
#ifndef SUDOKU_BASE_ENTROPY_H
#define SUDOKU_BASE_ENTROPY_H

#include <stdbool.h>
#include <stdint.h>

bool sd_entropy(uint64_t *seed);

#endif
