// A formula in the hands of CaDiCaL, which keeps what it learns from one question to the next.
#ifndef SUDOKU_ENGINE_SAT_SAT_H
#define SUDOKU_ENGINE_SAT_SAT_H

#include "base/budget.h"
#include "engine/formula.h"

typedef struct Sat Sat;

// False in a core build, where the functions below must not be called but for sd_sat_free.
bool sd_sat_available(void);

// The formula must outlive the solver. NULL if the budget stopped, as it does without memory.
Sat *sd_sat_new(const Formula *formula, Budget *budget);
void sd_sat_free(Sat *sat); // takes NULL

// Without memory, stops the budget with SUDOKU_NO_MEMORY.
Finding sd_sat_ask(Sat *sat, const Question *question, Budget *budget);

#endif
