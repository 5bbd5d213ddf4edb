// Why something was refused, as a phrase for a person: lower case, no full stop.
#ifndef SUDOKU_BASE_REASON_H
#define SUDOKU_BASE_REASON_H

#include <stdbool.h>

#define PRINTF_LIKE(format_index)                                                                  \
    __attribute__((format(printf, (format_index), (format_index) + 1)))

typedef struct Reason {
    char text[240];
} Reason;

// Words the reason and returns false, so that a check can end in `return sd_refuse(...)`.
PRINTF_LIKE(2) bool sd_refuse(Reason *reason, const char *format, ...);

#endif
