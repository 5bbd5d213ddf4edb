// Removes candidates that no solution has, by three rules, each tried only when the cheaper ones
// have nothing left: singles, locked candidates, and matching. A rule looks only where the board
// has changed since it last did.
#ifndef SUDOKU_ENGINE_SEARCH_INFERENCE_H
#define SUDOKU_ENGINE_SEARCH_INFERENCE_H

#include "engine/search/board.h"

typedef struct Inference {
    uint64_t *overlaps; // [a * unit_count + b]: the positions in unit a of the cells also in b
    bool can_lock;      // whether any two units share more than a cell
    uint8_t *matches;   // the last matching of each unit, and then of each digit
    bool stale_units[MAX_UNITS];
    DigitSet stale_digits;
} Inference;

// False without memory. Either way the inference must be released.
bool sd_inference_init(Inference *inference, const Shape *shape);
void sd_inference_release(Inference *inference);

// Forgets the last puzzle.
void sd_inference_reset(Inference *inference, const Shape *shape);

// Applies the rules until none has more to say; matching only if `thorough`. False on a
// contradiction.
bool sd_infer(Inference *inference, Board *board, bool thorough);

#endif
