// How the general search shares a puzzle with its oracle. All is counted in work, never in time, so
// an answer repeats from run to run. Every plan gives the same solutions, in some order.
#ifndef SUDOKU_ENGINE_SEARCH_SEARCH_H
#define SUDOKU_ENGINE_SEARCH_SEARCH_H

#include "engine/engine.h"

// The nth turn of either side is n times its first.
typedef struct Plan {
    uint64_t dead_ends; // the search's first turn; with 0, every guess is the oracle's
    uint64_t conflicts; // the oracle's first turn; at least 1
    uint64_t handover;  // the learner's conflicts on one question before CaDiCaL takes it
} Plan;

// A state for sd_search_engine() that follows another plan than its own. NULL without memory.
void *sd_search_new(const Shape *shape, Plan plan);

#endif
