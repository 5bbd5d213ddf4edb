#include "pipeline.h"
#include "solving.h"

static void check_chunk(void *state, Work *work) {
    Solving *solving = state;
    if (!sd_solving_run(solving, work, GOAL_COUNT, 2))
        return;
    for (Item item; sd_work_next(work, &item);) {
        if (solving_failed(solving, work, &item))
            continue;
        const char *word = solving->job.counts[item.index] == 1 ? "unique" : "multiple";
        work_write(work, &item, &(Entry){.puzzle = item.puzzle, .word = word, .status = word});
        if (solving->job.counts[item.index] > 1)
            sd_work_raise(work, EXIT_NEGATIVE);
    }
}

static ExitCode run(const Settings *settings) {
    static const Pipeline pipeline = {
        .quick = true,
        .state_size = sizeof(Solving),
        .release = sd_solving_release,
        .answer = check_chunk,
    };
    return sd_run_pipeline(settings, &pipeline);
}

const Command sd_check_command = {
    "check",
    "tell whether each puzzle has exactly one solution",
    "Prints unique, multiple or unsolvable for each puzzle, and exits 0 only if all\n"
    "are unique.\n\n"
    "  sudoku check puzzles.txt",
    OPTIONS_SOLVING,
    NULL,
    run,
};
