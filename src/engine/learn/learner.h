// Conflict-driven clause learning, made for formulas of exactly-one groups: a group is a tally and
// lists of implications instead of watched clauses, and setting up costs microseconds. What it
// learns holds in every model of the formula, so it is kept from one question to the next.
#ifndef SUDOKU_ENGINE_LEARN_LEARNER_H
#define SUDOKU_ENGINE_LEARN_LEARNER_H

#include "base/budget.h"
#include "engine/formula.h"

typedef struct Learner Learner;

// NULL without memory.
Learner *sd_learner_new(const Formula *formula);
void sd_learner_free(Learner *learner); // takes NULL

// Adds its decisions to `guesses`. Without memory, stops the budget with SUDOKU_NO_MEMORY.
Finding sd_learner_ask(Learner *learner, const Question *question, Budget *budget,
                       uint64_t *guesses);

#endif
