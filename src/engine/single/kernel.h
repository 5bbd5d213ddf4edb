// What each build of the kernel offers, and the memory that it needs.
#ifndef SUDOKU_ENGINE_SINGLE_KERNEL_H
#define SUDOKU_ENGINE_SINGLE_KERNEL_H

#include "engine/single/single.h"

enum {
    CELLS = 81,
    VECTOR_BYTES = 32,
    BOARD_BYTES = 9 * VECTOR_BYTES,
    // Each board on the stack has at least one more solved cell than the board under it had.
    STACK_BYTES = (CELLS + 1) * BOARD_BYTES,
};

// As sd_single_run. `stack` has STACK_BYTES, aligned to VECTOR_BYTES.
typedef bool SingleKernel(void *stack, SingleSearch *search, Budget *budget);

SingleKernel sd_single_portable;
SingleKernel sd_single_avx2, sd_single_avx512; // on x86-64 only

#endif
