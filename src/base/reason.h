// Why something was refused, as a phrase for a person: lower case, no full stop.
#ifndef SUDOKU_BASE_REASON_H
#define SUDOKU_BASE_REASON_H

#include <stdbool.h>

// To GCC on Windows, `printf` is Microsoft's dialect; _GNU_SOURCE gives us the standard one there.
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_DIALECT gnu_printf
#else
#define PRINTF_DIALECT printf
#endif
#define PRINTF_LIKE(format_index)                                                                  \
    __attribute__((format(PRINTF_DIALECT, (format_index), (format_index) + 1)))

typedef struct Reason {
    char text[240];
} Reason;

PRINTF_LIKE(2) void sd_word_reason(Reason *reason, const char *format, ...);

static inline bool refusal(void) {
    return false;
}

// Words the reason and gives false, so that a check can end in `return sd_refuse(...)`.
// A macro, so that static analysis sees the false.
#define sd_refuse(...) (sd_word_reason(__VA_ARGS__), refusal())

#endif
