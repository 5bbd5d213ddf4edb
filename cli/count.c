#include <inttypes.h>
#include <stdio.h>

#include "options.h"
#include "pipeline.h"
#include "solving.h"

static uint64_t limit = 1000000;

static bool set_limit(Settings *settings, const char *value, Reason *reason) {
    (void)settings;
    return sd_parse_number(value, 0, INT64_MAX, &limit, reason);
}

static void count_chunk(void *state, Work *work) {
    Solving *solving = state;
    if (!sd_solving_run(solving, work, GOAL_COUNT, limit))
        return;
    for (Item item; sd_work_next(work, &item);) {
        if (solving->job.timed_out[item.index]) {
            sd_fail_timeout(work, &item);
            continue;
        }
        uint64_t count = solving->job.counts[item.index];
        bool reached = limit && count == limit;
        char number[24];
        char word[sizeof number + 1];
        (void)snprintf(number, sizeof number, "%" PRIu64, count);
        (void)snprintf(word, sizeof word, "%s%s", number, reached ? "+" : "");
        work_write(work, &item,
                   &(Entry){.puzzle = item.puzzle,
                            .word = word,
                            .status = reached ? word : NULL,
                            .count = number});
    }
}

static ExitCode run(const Settings *settings) {
    static const Pipeline pipeline = {
        .fields = FIELD_COUNT,
        .state_size = sizeof(Solving),
        .release = sd_solving_release,
        .answer = count_chunk,
    };
    return sd_run_pipeline(settings, &pipeline);
}

static const Option options[] = {
    {"limit", 0, "N", "stop at N solutions (default 1000000; 0 is no limit)", set_limit},
    {0},
};

const Command sd_count_command = {
    "count",
    "count the solutions of each puzzle",
    "Prints the number of solutions of each puzzle, with a + where it reached the\n"
    "limit. 0 is an answer like any other.\n\n"
    "  sudoku count --limit 100 puzzles.txt",
    OPTIONS_SOLVING,
    options,
    run,
};
