// The calls that solve and count. They hand the solver slices of well-formed puzzles, so memory
// does not grow with the call, and no engine sees a cell above the order.
#include <string.h>

#include "api/context.h"

// Enough to keep the lanes full, and little enough to stay in the cache.
enum { SLICE_BYTES = 1 << 18 };

typedef struct Call {
    bool counting;
    bool own_choice; // see SolverJob
    uint64_t limit;
    size_t size;
    const uint8_t *puzzles;
    uint8_t *solutions;
    uint64_t *counts;
    sudoku_status *results;
} Call;

static size_t cell_count(const sudoku_context *context) {
    return (size_t)context->layout.order * (size_t)context->layout.order;
}

static bool is_well_formed(const sudoku_context *context, const uint8_t *cells) {
    uint8_t highest = 0;
    for (size_t cell = 0, end = cell_count(context); cell < end; cell++)
        highest = cells[cell] > highest ? cells[cell] : highest;
    return highest <= context->layout.order;
}

static void word_failure(const sudoku_context *context, const uint8_t *cells, sudoku_status status,
                         Reason *reason) {
    int order = context->layout.order;
    Clash clash;
    if (status == SUDOKU_INVALID) {
        int cell = 0;
        while (cells[cell] <= order)
            cell++;
        sd_refuse(reason, "r%dc%d holds %d, but cells run from 0 to %d", cell / order + 1,
                  cell % order + 1, cells[cell], order);
    } else if (status == SUDOKU_TIMEOUT) {
        sd_refuse(reason, "the time ran out");
    } else if (sd_find_clash(context->shape, cells, &clash)) {
        sd_refuse(reason, "r%dc%d and r%dc%d both hold %d in %s", clash.first / order + 1,
                  clash.first % order + 1, clash.second / order + 1, clash.second % order + 1,
                  cells[clash.first], sd_unit_name(context->shape, clash.unit).text);
    } else {
        sd_refuse(reason, "there is no solution");
    }
}

static void fail_puzzle(sudoku_context *context, const Call *call, size_t index,
                        sudoku_status status) {
    call->results[index] = status;
    if (context->error.text[0])
        return;
    Reason reason;
    word_failure(context, call->puzzles + index * cell_count(context), status, &reason);
    if (call->size == 1)
        context->error = reason;
    else
        sd_refuse(&context->error, "puzzle at index %zu: %s", index, reason.text);
}

static sudoku_status answer_slice(sudoku_context *context, const Call *call, size_t first,
                                  size_t size) {
    if (!sd_context_prepare(context, size))
        return SUDOKU_NO_MEMORY;
    size_t cells = cell_count(context);
    SolverJob job = {.goal = call->counting ? GOAL_COUNT : context->settings.goal,
                     .limit = call->limit,
                     .own_choice = call->own_choice,
                     .size = size,
                     .puzzles = call->puzzles + first * cells,
                     .solutions = context->scratch.solutions,
                     .counts = context->scratch.counts,
                     .timed_out = context->scratch.timed_out};
    sudoku_status status = sd_solver_run(context->solver, &job);
    for (size_t i = 0; status == SUDOKU_OK && i < size; i++) {
        call->results[first + i] = SUDOKU_OK;
        if (job.timed_out[i])
            fail_puzzle(context, call, first + i, SUDOKU_TIMEOUT);
        else if (call->counting)
            call->counts[first + i] = job.counts[i];
        else if (job.counts[i] == 0)
            fail_puzzle(context, call, first + i, SUDOKU_UNSOLVABLE);
        else
            memcpy(call->solutions + (first + i) * cells, job.solutions + i * cells, cells);
    }
    return status;
}

static sudoku_status abandon(sudoku_context *context, const Call *call, size_t first,
                             sudoku_status status) {
    for (size_t i = first; i < call->size; i++)
        call->results[i] = status;
    return sd_context_stop(context, status);
}

static bool check_arguments(sudoku_context *context, const Call *call) {
    bool has_answers = call->counting ? call->counts != NULL : call->solutions != NULL;
    if (call->size && !(call->puzzles && has_answers && call->results))
        return sd_refuse(&context->error, "an argument is NULL");
    size_t cells = cell_count(context);
    if (call->size > PTRDIFF_MAX / cells)
        return sd_refuse(&context->error, "%zu puzzles cannot fit in memory", call->size);
    uintptr_t in = (uintptr_t)call->puzzles;
    uintptr_t out = (uintptr_t)call->solutions;
    if (!call->counting && in != out && (in < out ? out - in : in - out) < call->size * cells)
        return sd_refuse(&context->error, "puzzles and solutions overlap in part");
    return true;
}

static sudoku_status answer(sudoku_context *context, const Call *call) {
    if (!context)
        return SUDOKU_INVALID;
    context->error.text[0] = '\0';
    if (!check_arguments(context, call))
        return SUDOKU_INVALID;
    if (call->counting && call->size)
        memset(call->counts, 0, call->size * sizeof *call->counts);
    size_t cells = cell_count(context);
    for (size_t first = 0; first < call->size;) {
        size_t size = 0;
        while (first + size < call->size && size * cells < SLICE_BYTES &&
               is_well_formed(context, call->puzzles + (first + size) * cells))
            size++;
        if (size == 0) {
            fail_puzzle(context, call, first++, SUDOKU_INVALID);
            continue;
        }
        sudoku_status status = answer_slice(context, call, first, size);
        if (status != SUDOKU_OK)
            return abandon(context, call, first, status);
        first += size;
    }
    return SUDOKU_OK;
}

sudoku_status sudoku_solve_many(sudoku_context *context, size_t size, const uint8_t *puzzles,
                                uint8_t *solutions, sudoku_status *results) {
    return answer(
        context,
        &(Call){.size = size, .puzzles = puzzles, .solutions = solutions, .results = results});
}

sudoku_status sudoku_count_many(sudoku_context *context, size_t size, const uint8_t *puzzles,
                                uint64_t limit, uint64_t *counts, sudoku_status *results) {
    return answer(context, &(Call){.counting = true,
                                   .limit = limit,
                                   .size = size,
                                   .puzzles = puzzles,
                                   .counts = counts,
                                   .results = results});
}

sudoku_status sudoku_solve(sudoku_context *context, const uint8_t *puzzle, uint8_t *solution) {
    sudoku_status result = SUDOKU_OK;
    sudoku_status status = answer(context, &(Call){.own_choice = true,
                                                   .size = 1,
                                                   .puzzles = puzzle,
                                                   .solutions = solution,
                                                   .results = &result});
    return status == SUDOKU_OK ? result : status;
}

sudoku_status sudoku_count(sudoku_context *context, const uint8_t *puzzle, uint64_t limit,
                           uint64_t *count) {
    if (count)
        *count = 0;
    sudoku_status result = SUDOKU_OK;
    sudoku_status status = sudoku_count_many(context, 1, puzzle, limit, count, &result);
    return status == SUDOKU_OK ? result : status;
}
