#include "base/budget.h"

#include <time.h>

double sd_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

Budget sd_budget_start(double timeout, const atomic_bool *cancelled) {
    return (Budget){.deadline = timeout > 0 ? sd_seconds() + timeout : 0, .cancelled = cancelled};
}

bool sd_budget_check(Budget *budget) {
    budget->unchecked_work = 0;
    if (budget->status != SUDOKU_OK)
        return false;
    if (budget->cancelled && atomic_load_explicit(budget->cancelled, memory_order_relaxed))
        budget->status = SUDOKU_CANCELLED;
    else if (budget->deadline > 0 && sd_seconds() > budget->deadline)
        budget->status = SUDOKU_TIMEOUT;
    return budget->status == SUDOKU_OK;
}
