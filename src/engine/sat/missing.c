// The core build has no SAT solver.
#include "engine/sat/sat.h"

bool sd_sat_available(void) {
    return false;
}

Sat *sd_sat_new(const Formula *formula, Budget *budget) {
    (void)formula;
    budget->status = SUDOKU_NO_MEMORY;
    return NULL;
}

void sd_sat_free(Sat *sat) {
    (void)sat;
}

Finding sd_sat_ask(Sat *sat, const Question *question, Budget *budget) {
    (void)sat, (void)question, (void)budget;
    return FOUND_NOTHING_YET;
}
