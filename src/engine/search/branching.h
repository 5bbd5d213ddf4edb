// What to guess next. Any open candidate would be correct; the choice only decides the speed, and
// which solution comes first. Every function needs a board on which no single is waiting.
#ifndef SUDOKU_ENGINE_SEARCH_BRANCHING_H
#define SUDOKU_ENGINE_SEARCH_BRANCHING_H

#include "base/random.h"
#include "engine/search/board.h"

// What the dead ends of one puzzle have taught.
typedef struct Experience {
    uint32_t *weights; // of each demand: one more than the times it has failed
    Random random;
} Experience;

// False without memory. Either way the experience must be released.
bool sd_experience_init(Experience *experience, const Board *board);
void sd_experience_release(Experience *experience);
void sd_experience_reset(Experience *experience, const Board *board);

// Learns from the contradiction that the board has just met.
void sd_experience_learn(Experience *experience, const Board *board);

// These return false when the board is full.

// The lowest digit of the first open cell, which leads to solutions in lexicographic order.
bool sd_guess_in_order(const Board *board, Candidate *guess);

// The lowest digit of a cell with fewest candidates.
bool sd_guess_quickly(const Board *board, Candidate *guess);

// The likeliest option of the demand with fewest options for its weight (dom/wdeg: Boussemart,
// Hemery, Lecoutre and Sais, 2004), which draws the search to where the board is in trouble.
bool sd_guess_from_experience(Experience *experience, const Board *board, Candidate *guess);

#endif
