#include "grade.h"
#include "pipeline.h"
#include "solving.h"

static const char *answers;

static bool set_answers(Settings *settings, const char *value, Reason *reason) {
    (void)settings, (void)reason;
    answers = value;
    return true;
}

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
    return answers ? sd_grade(settings, answers) : sd_run_pipeline(settings, &pipeline);
}

static const Option options[] = {
    {"answers", 0, "FILE", "grade the boards in FILE against the puzzles", set_answers},
    {0},
};

const Command sd_check_command = {
    "check",
    "tell whether each puzzle has exactly one solution",
    "Prints unique, multiple or unsolvable for each puzzle, and exits 0 only if all\n"
    "are unique. With --answers, prints correct, or wrong and the first reason.\n\n"
    "  sudoku check puzzles.txt\n"
    "  sudoku check --answers output.txt input.txt",
    OPTIONS_SOLVING,
    options,
    run,
};
