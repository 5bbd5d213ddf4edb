// Turns any solution into the lexicographically first, with any engine. Cell by cell, it asks for a
// solution that keeps the cells before and has a lower digit here, until there is none. The engine
// branches as it likes on each question, so this stays quick where row-major search stalls.
#ifndef SUDOKU_ENGINE_LOWERING_H
#define SUDOKU_ENGINE_LOWERING_H

#include "engine/engine.h"

// Up to this order GOAL_FIRST means the lexicographically first solution; above it, any.
enum { MAX_LEXICOGRAPHIC_ORDER = 9 };

// `solution` holds a solution before and after, but not the first if the budget ran out.
// Returns the number of guesses.
uint64_t sd_lower(const Engine *engine, void *state, const Shape *shape, Puzzle puzzle,
                  uint8_t *solution, Budget *budget);

#endif
