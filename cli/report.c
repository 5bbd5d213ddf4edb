#include "report.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static uint64_t board_messages;
static int progress_width;
static double progress_shown_at;

// Spaces rather than an escape sequence, which not every console knows.
void sd_report_clear_progress(void) {
    if (progress_width)
        (void)fprintf(stderr, "\r%*s\r", progress_width, "");
    progress_width = 0;
}

void sd_say(const char *format, ...) {
    sd_report_clear_progress();
    va_list arguments;
    va_start(arguments, format);
    (void)fputs("sudoku: ", stderr);
    (void)vfprintf(stderr, format, arguments);
    (void)fputc('\n', stderr);
    va_end(arguments);
}

void sd_report_boards(const Buffer *lines, uint64_t count) {
    size_t shown = 0;
    for (uint64_t i = board_messages; i < MAX_BOARD_MESSAGES && shown < lines->size; i++)
        shown += strlen(lines->bytes + shown) + 1;
    board_messages += count;
    if (shown)
        sd_report_clear_progress();
    for (size_t at = 0; at < shown; at += strlen(lines->bytes + at) + 1)
        (void)fprintf(stderr, "%s\n", lines->bytes + at);
}

void sd_report_progress(uint64_t puzzles, double share, double seconds) {
    bool due = seconds >= 1 && (!progress_width || seconds >= progress_shown_at + 0.2);
    if (!due || !isatty(STDERR_FILENO))
        return;
    char percent[16] = "";
    if (share >= 0)
        (void)snprintf(percent, sizeof percent, "%d%%, ", share < 1 ? (int)(share * 100) : 100);
    sd_report_clear_progress();
    progress_width = fprintf(stderr, "\r%s%" PRIu64 " puzzles, %.0f a second", percent, puzzles,
                             (double)puzzles / seconds);
    progress_shown_at = seconds;
}

void sd_report_end(void) {
    sd_report_clear_progress();
    if (board_messages > MAX_BOARD_MESSAGES)
        sd_say("%" PRIu64 " more messages about boards are not shown",
               board_messages - MAX_BOARD_MESSAGES);
    board_messages = 0;
}
