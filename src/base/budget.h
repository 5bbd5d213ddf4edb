// What lets long work stop: a deadline, and a flag that another thread may raise.
// Work is reported as it is done, and the clock is read only now and then.
#ifndef SUDOKU_BASE_BUDGET_H
#define SUDOKU_BASE_BUDGET_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#include "sudoku.h"

typedef struct Budget {
    double deadline;              // on the clock of sd_seconds(); 0 for none
    const atomic_bool *cancelled; // may be NULL
    uint64_t unchecked_work;
    sudoku_status status; // SUDOKU_OK, until it becomes SUDOKU_TIMEOUT or SUDOKU_CANCELLED for good
} Budget;

// Seconds on a clock that never steps back.
double sd_seconds(void);

// `timeout` is in seconds from now; 0 for none.
Budget sd_budget_start(double timeout, const atomic_bool *cancelled);

// Looks at the flag and the clock now. False once the work must stop.
bool sd_budget_check(Budget *budget);

// A unit of work is about one visit to one cell. False once the work must stop.
static inline bool budget_spend(Budget *budget, uint64_t work) {
    enum { WORK_BETWEEN_CHECKS = 1 << 16 };
    budget->unchecked_work += work;
    if (budget->unchecked_work >= WORK_BETWEEN_CHECKS)
        return sd_budget_check(budget);
    return budget->status == SUDOKU_OK;
}

#endif
